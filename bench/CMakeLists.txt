file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(arbiter_bench ${sources})
target_link_libraries(arbiter_bench PRIVATE arbiter_samples arbiter_client CLI11::CLI11)
set_target_properties(arbiter_bench PROPERTIES UNITY_BUILD ${ARBITER_UNITY})
