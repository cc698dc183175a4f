# The WebAssembly modules. They need no JavaScript of Emscripten's, no threads and so no special HTTP headers.
cmake_minimum_required(VERSION 3.21)
project(tussock_wasm LANGUAGES C CXX)
option(TUSSOCK_WASM_TESTS "Build the module that the tests and the benchmark run" OFF)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../../)

add_compile_options(-msimd128 -fwasm-exceptions)
# Linking at -O1 leaves out Binaryen, whose conda-forge release is too old for this Emscripten to drive. It runs later.
find_program(TUSSOCK_WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(features simd exception-handling bulk-memory sign-ext nontrapping-float-to-int mutable-globals reference-types multivalue)
list(TRANSFORM features PREPEND --enable-)
# Like functions pack best when they stay whole and lie side by side, so their names are kept until then.
set(shrink --low-memory-unused --zero-filled-memory --one-caller-inline-max-function-size 20 -Oz --gufa -Oz
           --reorder-functions-by-name --strip-debug --strip-producers)
add_link_options(-O1 --profiling-funcs -Wno-version-check -fwasm-exceptions --no-entry
                 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFILESYSTEM=0)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
add_subdirectory(${root} tussock)
# A page waits for every byte, and a frame's time is in the kernels, which alone are built for speed.
target_compile_options(tussock_objects PRIVATE -Oz -fno-rtti)
set_property(SOURCE ${root}/src/simd/kernels.cpp TARGET_DIRECTORY tussock_objects APPEND PROPERTY COMPILE_OPTIONS -O2)

function(tussock_add_module name exports)
    add_executable(${name} ${ARGN})
    tussock_configure(${name})
    target_link_libraries(${name} PRIVATE tussock::tussock)
    list(TRANSFORM exports PREPEND _)
    list(JOIN exports "," exports)
    target_link_options(${name} PRIVATE -sEXPORTED_FUNCTIONS=_malloc,_free,${exports})
    add_custom_command(TARGET ${name} POST_BUILD
                       COMMAND ${TUSSOCK_WASM_OPT} ${shrink} ${features} $<TARGET_FILE:${name}> -o $<TARGET_FILE:${name}>)
endfunction()

add_custom_command(OUTPUT layouts.c COMMAND python3 -B ${root}/tools/codegen typescript-layouts > layouts.c
                   DEPENDS ${root}/include/tussock/tussock.h)
# The core's module has only the functions that the package names, and those that start a def.
tussock_list_functions(functions)
file(GLOB scripts CONFIGURE_DEPENDS ../src/*.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script IN LISTS scripts)
    file(READ ${script} text)
    string(REGEX MATCHALL "tussock_[a-z_]+" names "${text}")
    list(APPEND named ${names})
endforeach()
list(REMOVE_DUPLICATES named)
list(JOIN named "|" named)
list(FILTER functions INCLUDE REGEX "^(${named})(_init)?$")
tussock_add_module(core "${functions};save_to_memory" core.c layouts.c)

set(readers file/files file/library file/text scene/cook scene/field_reader scene/ground scene/presets scene/scene
            scene/ground_events scene/section scene/surface_reader scene/toml_text table/csv table/dabs table/forces)
list(TRANSFORM readers REPLACE "(.+)" "${root}/tools/import/\\1.cpp")
tussock_add_module(reader "reader_put_text;reader_put_picture;reader_set;reader_cook" reader.cpp ${readers})
tussock_embed(reader tussock_builtin_file ${root}/scenes skills.csv)
foreach(header IN ITEMS fmt/core.h toml++/toml.h glm/glm.hpp)
    cmake_path(GET header PARENT_PATH library)
    find_path(${library}_folder ${header} PATHS ${HEADERS} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(COPY ${${library}_folder}/${library} DESTINATION third_party)
endforeach()
target_include_directories(reader PRIVATE ${root}/tools)
target_include_directories(reader SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/third_party)
target_compile_definitions(reader PRIVATE FMT_HEADER_ONLY)
target_compile_options(reader PRIVATE -Oz)

# The page's swordsman. It is no part of the package.
add_subdirectory(${root}/samples/hero hero_rules)
add_executable(hero ${root}/samples/hero/wasm.cpp)
tussock_configure(hero)
target_link_libraries(hero PRIVATE tussock_hero)
target_link_options(hero PRIVATE -Wl,--strip-all)
target_include_directories(tussock_hero SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/third_party)
target_compile_options(tussock_hero PUBLIC -Os)
set_target_properties(tussock_hero PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(TUSSOCK_WASM_TESTS)
    add_subdirectory(${root}/tests/web tests)
endif()
