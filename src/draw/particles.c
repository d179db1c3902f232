#include "draw/particles.h"

#include "base/random.h"
#include "draw/ink.h"

#include <string.h>

struct burst {
    int count, ticks;
    double across, up, gravity; /* in reaches over its life */
    const char *colours;
};

static const struct burst bursts[SPRITE_KIND_COUNT] = {
    [SPRITE_DUST] = {4, 14, 1.0, 0.3, 0, "e"},
    [SPRITE_SPLINTERS] = {10, 32, 1.8, 3.2, 3.0, "onNy"},
    [SPRITE_CONFETTI] = {36, EFFECT_TICKS, 4.5, 8.0, 5.0, "ypcgwr"},
    [SPRITE_SPARKLE] = {6, 16, 1.2, 1.4, 0.6, "wy"},
};

void particles_draw(const struct canvas *canvas, const struct sprite *sprite, struct point at,
                    double reach)
{
    const struct burst *burst = &bursts[sprite->kind];
    for (int i = 0; i < burst->count && sprite->age_ticks >= 0 && sprite->age_ticks < burst->ticks;
         i++) {
        double life = (double)(sprite->age_ticks + 1) / burst->ticks;
        uint32_t bits = random_at(sprite->place.x, i);
        double across = burst->across * ((i + 0.5) * 2 / burst->count - 1);
        double up = burst->up * (0.3 + (bits & 0xFF) / 365.0) - burst->gravity * life;
        canvas_plot(canvas, at.x + round_int(across * life * reach),
                    at.y - 1 - round_int(up * life * reach),
                    ink_of_art(sprite->kind, burst->colours[(size_t)i % strlen(burst->colours)]));
    }
}
