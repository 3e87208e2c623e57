#pragma once

// How a word of a name may sound, so that its Cyrillic and its Latin spellings can be compared.

#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

/// Without letter case and accents.
std::string folded(std::string_view text);

/// The ways to say a folded word, in Latin letters and the likeliest first. Latin spellings have several, since they
/// come from many languages: the "ch" of Chigorin is not that of Schlechter. It gives no more than `most`.
std::vector<std::string> sounds_of(std::string_view word, std::size_t most = 24);

}  // namespace arbiter
