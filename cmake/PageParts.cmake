# Puts the style sheets and the scripts of an exported page into page_parts.inc, which core/publish/web_page.cpp includes.
set(parts ${PROJECT_SOURCE_DIR}/core/publish/page)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts}/game.css ${parts}/page.css ${parts}/replay.js
                                                              ${parts}/filter.js)
file(READ ${parts}/game.css game_style)
file(READ ${parts}/page.css page_style)
file(READ ${parts}/replay.js replay)
file(READ ${parts}/filter.js filter)
file(CONFIGURE OUTPUT ${ARBITER_GENERATED_DIR}/page_parts.inc @ONLY CONTENT [[
constexpr std::string_view kStyle = R"part(@game_style@@page_style@)part";
constexpr std::string_view kScript = R"part(@replay@@filter@)part";
]])
