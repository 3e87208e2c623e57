#include <gtest/gtest.h>

#include "tests/support/reading.hpp"

namespace arbiter::testing {
namespace {

std::uint64_t leaves(std::string_view name, int depth, const char* position = nullptr, const char* variant = nullptr) {
  arbiter::Setup setup;
  if (position != nullptr) setup.fields[arbiter::Setup::Position] = position;
  if (variant != nullptr) setup.fields[arbiter::Setup::Variant] = variant;
  return notation(name).reader.board(setup, nullptr)->search().count_leaves(depth);
}

// These are the counts that chess programmers have long checked their move generators against.
TEST(Perft, Chess) {
  EXPECT_EQ(leaves("pgn", 4), 197'281U);
  EXPECT_EQ(leaves("pgn", 3, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"), 97'862U);
  EXPECT_EQ(leaves("pgn", 5, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"), 674'624U);
  EXPECT_EQ(leaves("pgn", 3, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 62'379U);
  EXPECT_EQ(leaves("pgn", 4, "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", "Chess960"),
            326'672U);
}

TEST(Perft, Toguz) {
  EXPECT_EQ(leaves("toguz-dash", 3), 613U);

  EXPECT_EQ(leaves("toguz-dash", 7), 3'003'052U);
}

TEST(Perft, Aether) {
  EXPECT_EQ(leaves("aether", 5, "0,1,2/1,2,0/2,0,1 1 0"), 16'282'944U);
  EXPECT_EQ(leaves("aether", 2), 3'840U);
  EXPECT_EQ(leaves("aether", 4), 11'356'160U);
}

}  // namespace
}  // namespace arbiter::testing
