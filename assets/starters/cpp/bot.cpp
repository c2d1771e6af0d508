// A Triangles bot. Rewrite choose_line; README.txt says how to run it.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>
#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

using Line = std::string;  // four digits, such as "0011"
using Board = std::set<Line>;

std::vector<Line> legal_lines(const Board& drawn);
int triangles_closed(const Board& drawn, const Line& line);

// Returns the line to draw. This example picks any legal one.
Line choose_line(const Board& drawn) {
  static std::mt19937 chance{std::random_device{}()};
  const auto lines = legal_lines(drawn);
  return lines[chance() % lines.size()];
}

// Every triangle's sides, diagonal first. Triangles i and i ^ 2 have crossing diagonals.
const auto triangles = [] {
  std::vector<std::array<Line, 3>> all;
  for (char r = '0', s = '1'; r < '3'; ++r, ++s) {
    for (char c = '0', d = '1'; c < '3'; ++c, ++d) {
      const Line top{r, c, r, d}, bottom{s, c, s, d}, left{r, c, s, c}, right{r, d, s, d};
      const Line rising{s, c, r, d}, falling{r, c, s, d};
      all.insert(all.end(), {{rising, top, left}, {rising, bottom, right}, {falling, top, right}, {falling, bottom, left}});
    }
  }
  return all;
}();

// Returns the lines that are not drawn and cross no diagonal.
std::vector<Line> legal_lines(const Board& drawn) {
  std::set<Line> lines;
  for (size_t i = 0; i < triangles.size(); ++i) {
    if (drawn.count(triangles[i ^ 2][0])) continue;
    for (const auto& side : triangles[i])
      if (!drawn.count(side)) lines.insert(side);
  }
  return {lines.begin(), lines.end()};
}

// Returns how many triangles a legal line would close: 0, 1 or 2.
int triangles_closed(const Board& drawn, const Line& line) {
  int closed = 0;
  for (const auto& [a, b, c] : triangles)
    closed += (line == a || line == b || line == c) && drawn.count(a) + drawn.count(b) + drawn.count(c) == 2;
  return closed;
}

int connect_to_referee() {
  const auto setting = [](const char* name, const char* usual) { return std::getenv(name) ? std::getenv(name) : usual; };
  const char *host = setting("TRIANGLE_HOST", "localhost"), *port = setting("TRIANGLE_PORT", "8000");
#ifdef _WIN32
  WSADATA winsock;
  WSAStartup(MAKEWORD(2, 2), &winsock);
#endif
  addrinfo hints{}, *address = nullptr;
  hints.ai_family = AF_INET;
  hints.ai_socktype = SOCK_STREAM;
  const int referee = static_cast<int>(socket(AF_INET, SOCK_STREAM, 0));
  if (getaddrinfo(host, port, &hints, &address) != 0 || connect(referee, address->ai_addr, address->ai_addrlen) != 0) {
    std::cerr << "No referee at " << host << ':' << port << ". Host a match first.\n";
    std::exit(1);
  }
  freeaddrinfo(address);
  return referee;
}

int main() {
  // Print at once, or a bot that is stopped for time loses its last words. Windows has no line buffering.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
  std::clog << std::unitbuf;
  const int referee = connect_to_referee();
  std::string message;
  for (char next; recv(referee, &next, 1, 0) == 1;) {
    if (next != '\n') {
      message += next;
    } else if (message[0] == '4') {
      std::cout << (message == "41" ? "Won" : message == "40" ? "Lost" : "Tied") << '\n';
      return 0;
    } else {
      Board drawn;
      for (size_t i = 1; i < message.size(); i += 5) drawn.insert(message.substr(i, 4));
      const auto answer = choose_line(drawn) + '\n';
      send(referee, answer.data(), answer.size(), 0);
      message.clear();
    }
  }
  return 1;
}
