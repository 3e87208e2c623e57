arbiter_layer(arbiter_cli)
target_link_libraries(arbiter_cli PUBLIC arbiter_lsp PRIVATE CLI11::CLI11 ${ARBITER_COMPRESSION} Threads::Threads)

add_executable(arbiter main.cpp)
target_link_libraries(arbiter PRIVATE arbiter_cli)
if(ARBITER_STATIC)
  target_link_options(arbiter PRIVATE -static-libstdc++ -static-libgcc)
endif()
