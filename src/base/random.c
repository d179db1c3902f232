#include "base/random.h"

uint64_t random_next(struct random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

struct random random_from(uint64_t seed, uint64_t stream)
{
    struct random mixer = {seed};
    mixer.state = random_next(&mixer) ^ stream;
    return (struct random){random_next(&mixer)};
}

int random_between(struct random *random, int least, int most)
{
    return least + (int)(random_next(random) % (uint64_t)(most - least + 1));
}

bool random_chance(struct random *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}

uint32_t random_at(int x, int y)
{
    struct random mixer = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
    return (uint32_t)random_next(&mixer);
}
