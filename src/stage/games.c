#include "stage/games.h"

#include <string.h>

#define AS_ENTRY(id, name, ...) [GAME_##id] = {#name, __VA_ARGS__},
const struct game_entry games[GAME_COUNT] = {GAMES(AS_ENTRY)};

enum game_kind games_named(const char *name)
{
    int game = 0;
    while (game < GAME_COUNT && strcmp(name, games[game].name) != 0)
        game++;
    return (enum game_kind)game;
}
