find_path(TUSSOCK_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

add_library(tussock
    api/checks.cpp api/defaults.cpp api/field_api.cpp api/parameters.cpp api/query_api.cpp api/world_api.cpp
    field/archive.cpp field/field.cpp field/flat_surface.cpp field/grid.cpp field/marks.cpp field/mesh_surface.cpp
    field/octree_order.cpp field/paint.cpp field/point_surface.cpp field/record.cpp field/scatter.cpp field/store.cpp
    field/surface.cpp
    output/calls.cpp output/pack.cpp output/read.cpp output/uniforms.cpp output/view.cpp
    query/bend_map.cpp query/grass.cpp query/hidden.cpp query/sampler.cpp
    save/load.cpp save/save.cpp
    sim/cast.cpp sim/cast_log.cpp sim/collider.cpp sim/collider_order.cpp sim/contacts.cpp sim/gates.cpp sim/mower.cpp
    sim/presser.cpp sim/wind.cpp sim/world.cpp
    simd/kernels.cpp)
add_library(tussock::tussock ALIAS tussock)
tussock_configure(tussock)
target_include_directories(tussock PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
# Highway and GLM are needed only as headers, so a host links nothing but the C++ runtime.
target_include_directories(tussock SYSTEM PRIVATE ${TUSSOCK_HIGHWAY_INCLUDE_DIR}
                           $<TARGET_PROPERTY:glm::glm,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(tussock PRIVATE TUSSOCK_VERSION="${PROJECT_VERSION}"
                           $<$<BOOL:${BUILD_SHARED_LIBS}>:TUSSOCK_BUILDING_SHARED>)
set_target_properties(tussock PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
                      POSITION_INDEPENDENT_CODE ON)
if(NOT MSVC)
    # Fusing a multiply with an add would change the last bit on some processors only.
    target_compile_options(tussock PRIVATE -ffp-contract=off -fno-math-errno)
endif()
# Highway includes this file again for each instruction set.
set_source_files_properties(simd/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
