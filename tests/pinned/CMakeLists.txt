# Also a project of its own, which takes the core as a game would.
cmake_minimum_required(VERSION 3.21)
project(tussock_pinned LANGUAGES CXX)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(../.. tussock)
endif()
find_package(Threads REQUIRED)

add_executable(pinned pinned.cpp)
tussock_configure(pinned)
target_include_directories(pinned PRIVATE ../../benchmarks)
target_compile_options(pinned PRIVATE -ffp-contract=off)
target_link_libraries(pinned PRIVATE tussock::tussock Threads::Threads)
add_test(NAME PinnedHash COMMAND pinned)
