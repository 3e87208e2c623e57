#pragma once

// The one idea of a person's name, for searches, copies, standings and the repertoire.

#include <array>
#include <cstdint>

#include "core/record/people/sounds.hpp"

namespace arbiter {

/// A name as its words, in any order, letter case and script.
class Name {
 public:
  enum class Likeness : bool {
    /// Enough to count two names as one player: `Vera Orlin`, `Orlin,V` and `Орлин`, or `Müller` and `Mueller`.
    Close,
    /// Enough where more speaks for it, as the same moves do: also `Korchnoi` and `Kortschnoj`, `Polgar,Ju` and
    /// `Polgar, Judit`.
    Loose,
  };

  struct Word {
    /// Folded.
    std::string text;
    bool is_ascii = true;
    bool is_initial = false;
    /// A word after a comma is no surname.
    bool is_given = false;
    /// A word with a digit or an underscore is a number or an account, and has no other spelling.
    bool is_literal = false;

    [[nodiscard]] std::vector<std::string> sounds() const { return is_literal ? std::vector{text} : sounds_of(text); }
  };

  /// The sounds of a name, each as one bit in each of a few sets. Two names of one person meet in every set.
  struct Filter {
    /// As it starts, it lets all names pass.
    std::array<std::uint64_t, 3> sets{~0ULL, ~0ULL, ~0ULL};

    [[nodiscard]] bool meets(const Filter& other) const {
      return (sets[0] & other.sets[0]) != 0 && (sets[1] & other.sets[1]) != 0 && (sets[2] & other.sets[2]) != 0;
    }
  };
  /// For a quick test among many names.
  struct Signature {
    /// A few, in no order, of which two names of one person share one. None for a name that may be anybody's.
    std::string bytes;
    Filter filter;
  };

  explicit Name(std::string_view text);

  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  /// A hash of the literal words in any order, or zero. Two names of one person have the same.
  [[nodiscard]] std::size_t literals() const { return literals_; }
  /// Hashes of one of its words. Where another name of the same person has that word, they share one.
  [[nodiscard]] std::vector<std::uint64_t> keys_of(const Word& word) const;
  [[nodiscard]] Signature signature() const;
  /// Empty, or a stand-in such as `NN`. Such a name can be no other.
  [[nodiscard]] bool is_unknown() const { return is_unknown_; }
  /// The number of whole words, and then of all.
  [[nodiscard]] std::pair<std::size_t, std::size_t> fullness() const;
  /// The two differ at most in the order of their words, in letter case, accents and punctuation.
  [[nodiscard]] bool has_words_of(const Name& other) const;
  /// Each word of the shorter name is a word of the longer or its initial, their surnames and numbers agree, and
  /// their given names come in one order.
  [[nodiscard]] bool can_be(const Name& other, Likeness likeness = Likeness::Close) const;
  /// For what is being typed: it can be `name`, or its words are parts of that name's. A number is found only whole.
  [[nodiscard]] bool completes_to(const Name& name) const;
  /// For a search. One word may be a part, but several are a name: `Bek, Aida` does not find `Bek, Aidar`.
  [[nodiscard]] bool finds(const Name& name) const;

 private:
  std::vector<Word> words_;
  std::size_t literals_ = 0;
  bool is_unknown_;
};

}  // namespace arbiter
