#include "support/road.h"

#include "support/sandbox.h"

static struct road *open_road(struct image *image, uint64_t seed)
{
    static struct road road;
    struct error error;
    struct game_setup setup = {.seed = seed};
    track_close(&road.track);
    stage_free(&road.course);
    if (image)
        road.course = painting_stage(*image);
    MUST(track_open(&road.track, image ? &road.course : NULL, setup, &error));
    hills_start(&road.state, &road.track, setup);
    return &road;
}

struct road *road_endless(uint64_t seed)
{
    return open_road(NULL, seed);
}

struct image road_level(int width)
{
    struct image image = image_make(width, ROAD_GROUND_Y + 40);
    painting_add(&image, (struct box){0, ROAD_GROUND_Y, width, 40}, PAINT_GROUND);
    return image;
}

struct road *road_course(struct image image)
{
    return open_road(&image, 0);
}

void road_run(struct road *road, buttons_t buttons, int ticks)
{
    while (ticks-- > 0) {
        hills_step(&road->state, &road->track, buttons);
        track_reach(&road->track, floor_int(road->state.cart.parts[PART_CART].position.x));
    }
}

void road_drive(struct road *road, double speed, int ticks)
{
    while (ticks-- > 0 && road->state.phase == PHASE_PLAYING)
        road_run(road, road->state.cart.parts[PART_CART].velocity.x < speed ? BUTTON_GAS : 0, 1);
}

void road_throw(struct road *road, struct vector by, struct vector velocity)
{
    for (struct rigid *part = road->state.cart.parts; part < road->state.cart.parts + PART_COUNT;
         part++) {
        part->position = vector_add(part->position, by);
        part->velocity = velocity;
    }
}
