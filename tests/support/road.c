#include "support/road.h"

#include "hills/pilot.h"
#include "support/sandbox.h"

#include <stdlib.h>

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

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int median(int *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

struct road_figures road_survey(enum road_driver driver, double speed, int seeds)
{
    enum { MOST_SEEDS = 60 };
    int scores[MOST_SEEDS];
    int ticks[MOST_SEEDS];
    int distances_px[MOST_SEEDS];
    struct road_figures figures = {0};
    double all_ticks = 0;
    MUST(seeds <= MOST_SEEDS);
    for (int i = 0; i < seeds; i++) {
        struct road *road = road_endless((uint64_t)i + 1);
        road_drive(road, speed, driver == ROAD_GOVERNOR ? 120 * TICKS_PER_SECOND : 0);
        while (driver == ROAD_AUTOPILOT && road->state.phase != PHASE_LOST)
            road_run(road, hills_pilot(&road->state, &road->track, speed), 1);
        scores[i] = hills_score(&road->state, &road->track);
        all_ticks += ticks[i] = road->state.tick;
        figures.pace += distances_px[i] = hills_distance_px(&road->state, &road->track);
        figures.crates_lost += road->state.news == NEWS_CRATE_LOST;
        figures.survivors += road->state.phase == PHASE_PLAYING;
    }
    figures.pace /= all_ticks;
    figures.median_score = median(scores, seeds);
    figures.median_ticks = median(ticks, seeds);
    figures.median_px = median(distances_px, seeds);
    return figures;
}

void road_throw(struct road *road, struct vector by, struct vector velocity)
{
    for (struct rigid *part = road->state.cart.parts; part < road->state.cart.parts + PART_COUNT;
         part++) {
        part->position = vector_add(part->position, by);
        part->velocity = velocity;
    }
}
