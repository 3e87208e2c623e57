#pragma once

#include "core/publish/lesson/lesson.hpp"
#include "workspace/files/files.hpp"

namespace arbiter {

/// The files in and below a lesson's folder. Neither `..` nor a link leads out of it, since the page will be handed on.
PictureSource pictures_beside(FileSystem& files, const std::filesystem::path& lesson);

}  // namespace arbiter
