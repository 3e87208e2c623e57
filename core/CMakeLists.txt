arbiter_layer(arbiter_core BY_FOLDER)
target_include_directories(arbiter_core SYSTEM PRIVATE ${ARBITER_GENERATED_DIR})
# Debian's fmt is only a shared library, which the packages must not need.
target_link_libraries(arbiter_core PUBLIC fmt::fmt-header-only PRIVATE Boost::headers ${ARBITER_cmark-gfm-extensions} ${ARBITER_cmark-gfm}
                      ${ARBITER_utf8proc})
