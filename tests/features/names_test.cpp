#include <gmock/gmock.h>

#include "core/record/people/standings.hpp"

namespace arbiter::testing {
namespace {

using NamePairs = std::vector<std::pair<std::string, std::string>>;

bool signatures_meet(std::string_view one, std::string_view other) {
  const Name::Signature first = Name(one).signature();
  const Name::Signature second = Name(other).signature();
  return first.filter.meets(second.filter) &&
         (first.bytes.empty() || second.bytes.empty() || first.bytes.find_first_of(second.bytes) != std::string::npos);
}

TEST(Names, APartIsFoundInAnyCaseOrderAndScript) {
  for (const auto& [part, name] : NamePairs{{"carls", "Carlsen, M."},
                                            {"ӘЛІБЕК", "Әлібек"},
                                            {"παπα", "ΠΑΠΑΪΩΑΝΝΟΥ"},
                                            {"reti", "Réti"},
                                            {"İSMAYIL", "İsmayıl"},
                                            {"Korchnoy", "Корчной"},
                                            {"Korchnoy", "Kortschnoj, V"},
                                            {"Михаил", "Tal, Mikhail"},
                                            {"Vera Orlin", "Orlin, Vera"},
                                            {"Vera Orlin", "Orlin,V"},
                                            {"Orlin, V", "Vera Orlin"},
                                            {"Player 9", "Player 9"},
                                            {"knight", "dark_knight77"},
                                            {"oconnor", "O'Connor"}})
    EXPECT_TRUE(Name(part).finds(Name(name))) << part;
  for (const auto& [part, name] : NamePairs{{"Jan", "Ian"},
                                            {"Карпов", "Kasparov"},
                                            {"Player 9", "Player 90"},
                                            {"Player 9", "Player 19"},
                                            {"user1", "user12"},
                                            {"Orlin, Vera", "Orlin, Victor"},
                                            {"Orlin, V", "Orlin, Olav"},
                                            {"Bek, Aida", "Bek, Aidar"},
                                            {"Ivanov, A", "Ivanova, A"},
                                            {"Иванов Пётр", "Иванов Иван Петрович"},
                                            {"Orlin", ""}})
    EXPECT_FALSE(Name(part).finds(Name(name))) << part;
}

TEST(Names, SoundAlikeAcrossScripts) {
  for (const auto& [one, other] : NamePairs{{"Фишер", "Fischer"},
                                            {"Капабланка", "Capablanca"},
                                            {"Морфи", "Morphy"},
                                            {"Mueller", "Müller"},
                                            {"Baer", "Bär"},
                                            {"Мюллер", "Mueller"},
                                            {"Алёхин", "Alekhine"},
                                            {"Стейниц", "Steinitz"},
                                            {"Нимцович", "Nimzowitsch"},
                                            {"Непомнящий", "Nepomniachtchi"},
                                            {"Шлехтер", "Schlechter"},
                                            {"Рубинштейн", "Rubinstein"},
                                            {"Юсупов", "Jussupow"},
                                            {"Раджабов", "Radjabov"},
                                            {"Глигорич", "Gligorić"},
                                            {"Спасский", "Spassky"},
                                            {"Александр", "Alexander"},
                                            {"Алексеев", "Alekseyev"},
                                            {"Иванчук", "Іванчук"},
                                            {"Mammadov", "Məmmədov"},
                                            {"Жансая", "Zhansaya"},
                                            {"Фёдоров", "Fyodorov"},
                                            {"Юсеф", "Youssef"},
                                            {"Қайрат", "Kairat"},
                                            {"Таль", "Tal"},
                                            {"Орлин, В.", "Vera Orlin"}}) {
    EXPECT_TRUE(Name(one).can_be(Name(other)) && Name(other).can_be(Name(one))) << one;
    EXPECT_TRUE(Name(one).finds(Name(other))) << one;
    EXPECT_TRUE(signatures_meet(one, other)) << one;
  }
}

TEST(Names, CanBeOnePersonOrNot) {
  const std::vector<std::string> vera{"Vera Orlin", "Orlin, Vera", "Orlin,V", "Орлин", "ORLIN V.", "Orlin,VA"};
  for (const std::string& one : vera) {
    for (const std::string& other : vera) EXPECT_TRUE(Name(one).can_be(Name(other))) << one << " " << other;
  }
  for (const auto& [one, other] : NamePairs{{"Player 9", "Player 90"},
                                            {"Player", "Player 9"},
                                            {"Orlin, Vera", "Orlin, Victor"},
                                            {"Ivanov", "Ivanova"},
                                            {"Иванов А.С.", "Иванов С.А."},
                                            {"Иванов П.", "Иванов Иван Петрович"},
                                            {"Smith, Paul", "Smith, John Paul"},
                                            {"Martin, Thomas", "Thomas, Martin"},
                                            {"Vera", "Orlin, Vera"},
                                            {"Knight", "Dark_Knight"},
                                            {"Вера Орлин", "Виктор Орлин"},
                                            {"Галиев", "Халиев"},
                                            {"NN", "NN"},
                                            {"A", "Aida"}})
    EXPECT_FALSE(Name(one).can_be(Name(other), Name::Likeness::Loose)) << one;
  for (const auto& [one, other] : NamePairs{{"Smith, John", "Smyth, John"}, {"Polgar,Ju", "Polgar, Judit"}})
    EXPECT_TRUE(!Name(one).can_be(Name(other)) && Name(one).can_be(Name(other), Name::Likeness::Loose)) << one;
}

TEST(Names, ASignatureRulesOutOnlyOtherPeople) {
  for (const auto& [one, other] : NamePairs{{"Vera Orlin", "Орлин,В"},
                                            {"Korchnoi, V", "Viktor Kortschnoj"},
                                            {"9 Player", "Player 9"},
                                            {"V, Orlin", "V Orlin"},
                                            {"NN", "Orlin"},
                                            {"", "Orlin"}})
    EXPECT_TRUE(signatures_meet(one, other)) << one;
  // Any two may share one by chance.
  int shared = 0;
  for (int number = 1; number <= 100; ++number)
    shared += signatures_meet("Bek 0", "Bek " + std::to_string(number)) ? 1 : 0;
  EXPECT_LT(shared, 10);
}

std::vector<std::vector<std::string>> people_in(const NamePairs& games) {
  Standings standings;
  for (const auto& [first, second] : games) standings.add({first, second}, Result::FirstWins);
  std::vector<std::vector<std::string>> people;
  for (const Player& player : standings.players()) people.push_back(player.spellings);
  return people;
}

TEST(Standings, JoinSpellingsThatCanBeOnlyOnePerson) {
  using People = std::vector<std::vector<std::string>>;
  EXPECT_EQ(people_in({{"Orlin,V", "Bek"}, {"Vera Orlin", ""}, {"Орлин", "Bek"}}),
            (People{{"Vera Orlin", "Orlin,V", "Орлин"}, {"Bek"}}));
  EXPECT_EQ(people_in({{"Orlin,V", ""}, {"V. Orlin", ""}, {"Vera Orlin", "Victor Orlin"}}),
            (People{{"Orlin,V", "V. Orlin"}, {"Vera Orlin"}, {"Victor Orlin"}}));
  EXPECT_EQ(people_in({{"Aida", "BYE"}}), (People{{"Aida"}}));
  EXPECT_EQ(people_in({{"Aida", "Aida Bek"}}), (People{{"Aida"}, {"Aida Bek"}}));
}

TEST(Standings, JoinTheSpellingsOfOneAccountAmongMany) {
  NamePairs games;
  for (int number = 0; number < 1000; ++number)
    games.insert(games.end(), {{"user" + std::to_string(number), ""}, {"User" + std::to_string(number), ""}});
  EXPECT_EQ(people_in(games).size(), 1000);
}

TEST(Standings, CountEachResultForBothSides) {
  Standings standings;
  for (const Result result :
       {Result::SecondWins, Result::SecondWins, Result::FirstWins, Result::Draw, Result::Unfinished})
    standings.add({"Aida", "Bek"}, result);
  const Player best = standings.players().front();
  EXPECT_EQ(std::tuple(best.name(), best.games, best.wins, best.draws, best.losses, best.points()),
            std::tuple("Bek", 5, 2, 1, 1, 2.5));
}

}  // namespace
}  // namespace arbiter::testing
