// A UCI engine with one answer, for a platform where the tests' shell scripts do not run.

#include <fstream>
#include <iostream>
#include <string>
#include <thread>

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    if (line == "uci") std::cout << "uciok" << std::endl;
    if (line == "isready") std::cout << "readyok" << std::endl;
    if (line == "go movetime 60000") {
      std::ofstream("thinking").close();
      std::this_thread::sleep_for(std::chrono::minutes(1));
    }
    if (line.starts_with("go")) std::cout << "info depth 9 score cp 35 pv c7c5 g1f3\nbestmove c7c5" << std::endl;
  }
}
