# Highway and GLM are needed only as headers, so a host links nothing but the C++ runtime.
find_path(TUSSOCK_HIGHWAY_INCLUDE_DIR hwy/highway.h)
find_path(TUSSOCK_GLM_INCLUDE_DIR glm/glm.hpp)
if(NOT TUSSOCK_HIGHWAY_INCLUDE_DIR OR NOT TUSSOCK_GLM_INCLUDE_DIR)
    message(FATAL_ERROR "Tussock needs the headers of Highway and GLM: apt install libhwy-dev libglm-dev, or vcpkg "
                        "install highway glm, or set TUSSOCK_HIGHWAY_INCLUDE_DIR and TUSSOCK_GLM_INCLUDE_DIR.")
endif()
# A cross compiler must see those two folders, and none of this machine's other headers.
set(third_party ${TUSSOCK_HIGHWAY_INCLUDE_DIR} ${TUSSOCK_GLM_INCLUDE_DIR})
if(CMAKE_CROSSCOMPILING)
    set(third_party ${CMAKE_CURRENT_BINARY_DIR}/third_party)
    file(COPY ${TUSSOCK_HIGHWAY_INCLUDE_DIR}/hwy ${TUSSOCK_GLM_INCLUDE_DIR}/glm DESTINATION ${third_party})
endif()

add_library(tussock_objects OBJECT
    api/field_api.cpp api/ground_api.cpp api/query_api.cpp api/save_api.cpp api/world_api.cpp
    api/appearance_api.cpp pages/appearance.cpp
    api/asset_api.cpp asset/assets.cpp asset/contents.cpp asset/loading.cpp asset/placing.cpp asset/plants.cpp
    asset/presets.cpp asset/reader.cpp asset/writer.cpp
    api/effects_api.cpp render/clipping_list.cpp render/effects.cpp render/ground_map.cpp render/ground_tile.cpp
    render/frame_bounds.cpp render/frame_effects.cpp sim/clippings.cpp
    base/chunks.cpp base/spatial_index.cpp
    defs/checks.cpp defs/defaults.cpp defs/parameters.cpp
    pages/field.cpp pages/marks.cpp pages/overpaint.cpp pages/paint.cpp pages/record.cpp pages/scatter.cpp
    pages/blockers.cpp pages/limits.cpp pages/painter.cpp pages/snapshots.cpp pages/store.cpp
    query/bend_map.cpp query/grass.cpp query/hidden.cpp query/read.cpp query/sampler.cpp
    render/batches.cpp render/calls.cpp render/lens.cpp render/pack.cpp render/selection.cpp render/uniforms.cpp render/view.cpp
    api/frame_api.cpp render/frame.cpp render/frame_defs.cpp render/frame_pages.cpp render/frame_resources.cpp
    save/envelope.cpp save/field_save.cpp save/load.cpp save/matching.cpp save/read_events.cpp save/restoration.cpp
    save/save.cpp save/saved_field.cpp
    sim/ground.cpp sim/saved_pages.cpp
    sim/blade_script.cpp sim/cast.cpp sim/collider.cpp sim/compactor.cpp sim/fields.cpp sim/gates.cpp sim/log.cpp
    sim/mower.cpp sim/page_cache.cpp sim/presser.cpp sim/recorder.cpp sim/replayer.cpp sim/stroke.cpp sim/transplant.cpp
    sim/contact.cpp sim/cursors.cpp sim/shape.cpp
    sim/wind.cpp sim/world.cpp
    surface/flat_surface.cpp surface/grid.cpp surface/mesh_surface.cpp surface/octree_order.cpp
    surface/grid_edits.cpp surface/point_surface.cpp surface/surface.cpp surface/terrain.cpp
    simd/kernels.cpp)
tussock_configure(tussock_objects)
target_include_directories(tussock_objects PRIVATE ${PROJECT_SOURCE_DIR}/include .)
target_include_directories(tussock_objects SYSTEM PRIVATE ${third_party})
target_compile_definitions(tussock_objects PRIVATE TUSSOCK_VERSION="${PROJECT_VERSION}")
set_target_properties(tussock_objects PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(NOT EMSCRIPTEN)
    set_target_properties(tussock_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
if(NOT MSVC)
    # Fusing a multiply with an add would change the last bit on some processors only.
    target_compile_options(tussock_objects PRIVATE -ffp-contract=off -fno-math-errno)
    # Loops that round or choose become vectors only where a stray floating-point flag does not matter.
    target_compile_options(tussock_objects PRIVATE -fno-trapping-math)
endif()
if(TUSSOCK_SANITIZE)
    # The rest of such a build is not optimised, which is quicker; but the tests spend their time here.
    target_compile_options(tussock_objects PRIVATE -O1)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC aligns the Windows stack to only 16 bytes, and yet spills wider vectors with aligned moves.
    target_compile_options(tussock_objects PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
# Highway includes this file again for each instruction set.
set_source_files_properties(simd/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Highway's detection of the processor is in its library. GCC and Clang have cpuid.h, which spares a host that link.
include(CMakeDependentOption)
cmake_dependent_option(TUSSOCK_LINK_HIGHWAY "Link Highway, and let it detect the processor" OFF "NOT MSVC" ON)
if(TUSSOCK_LINK_HIGHWAY)
    find_package(hwy CONFIG REQUIRED)
    target_compile_definitions(tussock_objects PRIVATE TUSSOCK_LINK_HIGHWAY)
    target_link_libraries(tussock_objects PRIVATE hwy::hwy)
endif()
set(TUSSOCK_LINK_HIGHWAY ${TUSSOCK_LINK_HIGHWAY} PARENT_SCOPE)

function(tussock_add_library target type name)
    add_library(${target} ${type} $<TARGET_OBJECTS:tussock_objects>)
    add_library(tussock::${name} ALIAS ${target})
    tussock_configure(${target})
    if(TUSSOCK_LINK_HIGHWAY)
        target_link_libraries(${target} PRIVATE hwy::hwy)
    endif()
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME tussock LINKER_LANGUAGE CXX)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endfunction()

tussock_add_library(tussock STATIC tussock)
# For a host whose project is in C alone.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc..|c..|m)$")
list(REMOVE_DUPLICATES runtime)
foreach(library IN LISTS runtime)
    target_link_libraries(tussock INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
endforeach()
list(TRANSFORM runtime PREPEND -l)
list(JOIN runtime " " runtime)
set(TUSSOCK_RUNTIME_FLAGS ${runtime} PARENT_SCOPE)

if(EMSCRIPTEN)
    return()
endif()
tussock_add_library(tussock_shared SHARED shared)
set_target_properties(tussock_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0 EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>)
if(WIN32)
    tussock_list_functions(functions)
    list(JOIN functions "\n" functions)
    file(CONFIGURE OUTPUT tussock.def CONTENT "EXPORTS\n${functions}\n")
    target_sources(tussock_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tussock.def)
    set_target_properties(tussock_shared PROPERTIES PREFIX "" ARCHIVE_OUTPUT_NAME tussock_shared)
elseif(APPLE AND CMAKE_HOST_APPLE)  # Zig, which links for macOS elsewhere, has no such option
    target_link_options(tussock_shared PRIVATE LINKER:-exported_symbol,_tussock_*)
elseif(NOT APPLE)
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: tussock_*; local: *; };")
    target_link_options(tussock_shared PRIVATE LINKER:--version-script,${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()
