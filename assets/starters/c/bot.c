/* A Triangles bot. Rewrite choose_line; README.txt says how to run it. */
#define _POSIX_C_SOURCE 200112L
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef _WIN32
#include <process.h>
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

/* A line is its four digits as a number: 1001 is 1001, and 0011 is 11. */
enum { NAMES = 3334, LINES = 42, TRIANGLES = 36 };
typedef struct { bool drawn[NAMES]; } Board;

int legal_lines(const Board *board, int lines[LINES]);
int triangles_closed(const Board *board, int line);

/* Returns the line to draw. This example picks any legal one. */
static int choose_line(const Board *board) {
  int lines[LINES];
  int count = legal_lines(board, lines);
  return lines[rand() % count];
}

/* The sides of the top left cell's triangles, diagonal first. Other cells add an offset. */
static const int SIDES[4][3] = {{1001, 1, 10}, {1001, 1011, 111}, {11, 1, 111}, {11, 1011, 10}};

static int side(int triangle, int i) {
  int cell = triangle / 4;
  return SIDES[triangle % 4][i] + 1010 * (cell / 3) + 101 * (cell % 3);
}

/* Fills lines with those that are not drawn and cross no diagonal, and returns their count. */
int legal_lines(const Board *board, int lines[LINES]) {
  Board seen = *board;
  int count = 0;
  for (int t = 0; t < TRIANGLES; t++) {
    bool crossed = board->drawn[side(t ^ 2, 0)];
    for (int i = crossed ? 1 : 0; i < 3; i++) {
      if (!seen.drawn[side(t, i)]) lines[count++] = side(t, i);
      seen.drawn[side(t, i)] = true;
    }
  }
  return count;
}

/* Returns how many triangles a legal line would close: 0, 1 or 2. */
int triangles_closed(const Board *board, int line) {
  int closed = 0;
  for (int t = 0; t < TRIANGLES; t++)
    for (int i = 0; i < 3; i++)
      closed += side(t, i) == line && board->drawn[side(t, (i + 1) % 3)] && board->drawn[side(t, (i + 2) % 3)];
  return closed;
}

static int connect_to_referee(void) {
  const char *host = getenv("TRIANGLE_HOST") ? getenv("TRIANGLE_HOST") : "localhost";
  const char *port = getenv("TRIANGLE_PORT") ? getenv("TRIANGLE_PORT") : "8000";
#ifdef _WIN32
  WSADATA winsock;
  WSAStartup(MAKEWORD(2, 2), &winsock);
#endif
  struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM}, *address;
  int referee = (int)socket(AF_INET, SOCK_STREAM, 0);
  if (getaddrinfo(host, port, &hints, &address) != 0 || connect(referee, address->ai_addr, address->ai_addrlen) != 0) {
    fprintf(stderr, "No referee at %s:%s. Host a match first.\n", host, port);
    exit(1);
  }
  freeaddrinfo(address);
  return referee;
}

static bool receive(int referee, char *message, size_t size) {
  for (size_t i = 0; i < size && recv(referee, message + i, 1, 0) == 1; i++) {
    if (message[i] == '\n') {
      message[i] = '\0';
      return true;
    }
  }
  return false;
}

int main(void) {
  /* Print at once, or a bot that is stopped for time loses its last words. Windows has no line buffering. */
  setvbuf(stdout, NULL, _IONBF, 0);
  setvbuf(stderr, NULL, _IONBF, 0);
  srand((unsigned)time(NULL) ^ (unsigned)getpid() << 16); // several games may start in one second
  int referee = connect_to_referee();
  char message[256];
  while (receive(referee, message, sizeof message)) {
    if (message[0] == '4') {
      puts(message[1] == '1' ? "Won" : message[1] == '0' ? "Lost" : "Tied");
      return 0;
    }
    Board board = {0};
    for (char *name = strtok(message + 1, ","); name; name = strtok(NULL, ",")) board.drawn[(unsigned)atoi(name) % NAMES] = true;
    send(referee, message, snprintf(message, sizeof message, "%04d\n", choose_line(&board)), 0);
  }
  return 1;
}
