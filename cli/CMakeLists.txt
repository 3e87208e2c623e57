arbiter_layer(arbiter_cli)
target_link_libraries(arbiter_cli PUBLIC arbiter_lsp)

add_executable(arbiter main.cpp)
target_link_libraries(arbiter PRIVATE arbiter_cli CLI11::CLI11)
if(EMSCRIPTEN)
  # editors/vscode loads it in a worker. lsp/host_web.cpp describes the three functions.
  target_link_options(arbiter PRIVATE -sMODULARIZE -sEXPORT_NAME=createArbiter -sENVIRONMENT=web,worker -sINVOKE_RUN=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_main,_arbiter_receive,_arbiter_step,_arbiter_next_message
    -sEXPORTED_RUNTIME_METHODS=FS,callMain,stringToNewUTF8,UTF8ToString)
  target_compile_options(boost_url PRIVATE -Oz)
elseif(ARBITER_STATIC)
  target_link_options(arbiter PRIVATE -static-libstdc++ -static-libgcc)
endif()

# The program's time goes into core and grammar. In the rest, the build's time matters more, and on the web the size.
foreach(target arbiter arbiter_cli arbiter_lsp arbiter_workspace)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<PLATFORM_ID:Emscripten>,-Oz,-O1>>)
endforeach()
