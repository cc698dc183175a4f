find_package(fmt CONFIG REQUIRED)

add_executable(tussock_bench main.cpp scan.cpp standard_scene.cpp)
tussock_configure(tussock_bench)
# The baselines get the same flags as the core.
target_compile_options(tussock_bench PRIVATE -ffp-contract=off -fno-math-errno)
target_link_libraries(tussock_bench PRIVATE tussock::tussock fmt::fmt)
