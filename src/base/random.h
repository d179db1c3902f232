/* Seeded random numbers (SplitMix64), the same on every machine. Copying one forks its stream. */
#ifndef TUMBLEDOWN_BASE_RANDOM_H
#define TUMBLEDOWN_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* Independent streams of one seed, told apart by `stream`. */
struct random random_from(uint64_t seed, uint64_t stream);
uint64_t random_next(struct random *random);
/* Both ends are included. */
int random_between(struct random *random, int least, int most);
bool random_chance(struct random *random, int percent);
/* A fixed scatter over the plane, for textures. */
uint32_t random_at(int x, int y);

#endif
