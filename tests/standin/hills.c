/* The stand-in keeps a brisk but careful speed, and eases off for the rocks that it can see. */
#include "standin/fingers.h"
#include "standin/standin.h"

enum {
    MOST_TICKS = 120 * TICKS_PER_SECOND,
    TAP_EVERY_TICKS = 8,
    TAP_MS = 100,
    SPEED_TICKS = 16, /* over which it judges its speed */
    TAPS_FELT_LATER = 3,
    ROCK_FROM_PX = 60,
    ROCK_TO_PX = 300,
    USUAL_NOTCH = 3,
    ROCK_NOTCH = 2,
};

static const double USUAL_SPEED = 4, ROCK_SPEED = 3, BRAKE_OVER = 1.6, SPEED_OF_A_TAP = 0.6;

struct driver {
    struct desk *desk;
    struct fingers fingers;
    int xs[SPEED_TICKS];
    int taps[TAPS_FELT_LATER];
    int tick, notch;
};

static bool sees_rock(const struct driver *driver)
{
    const struct grid *grid = driver->desk->studio->run->leg.game->backdrop.grid;
    int x = driver->desk->seen->status.focus.x;
    for (int ahead = x + ROCK_FROM_PX; ahead < x + ROCK_TO_PX; ahead += 10)
        if (grid_at(grid, ahead, grid_run_end(grid, ahead, 0, grid->height, MATERIAL_EMPTY)) ==
            MATERIAL_ROCK)
            return true;
    return false;
}

static double speed_seen(const struct driver *driver)
{
    return (double)(driver->desk->seen->status.focus.x - driver->xs[driver->tick % SPEED_TICKS]) /
           SPEED_TICKS;
}

static void drive(struct driver *driver, bool taps)
{
    bool is_rocky = sees_rock(driver);
    double wanted = is_rocky ? ROCK_SPEED : USUAL_SPEED;
    double speed = speed_seen(driver);
    for (int i = 0; i < TAPS_FELT_LATER; i++)
        speed += driver->taps[i] * SPEED_OF_A_TAP;
    int pedal = speed > wanted + BRAKE_OVER ? -1 : taps && speed < wanted;
    int change =
        taps || pedal ? 0 : sign_int((is_rocky ? ROCK_NOTCH : USUAL_NOTCH) - driver->notch);
    driver->taps[driver->tick / TAP_EVERY_TICKS % TAPS_FELT_LATER] = pedal;
    driver->notch += change;
    if (pedal)
        fingers_tap(&driver->fingers, pedal > 0 ? SPECIAL_RIGHT : SPECIAL_LEFT, TAP_MS);
    else if (change)
        fingers_tap(&driver->fingers, change > 0 ? SPECIAL_UP : SPECIAL_DOWN, TAP_MS);
}

struct standin_result standin_hills(bool taps, int first_seed, int seeds, struct desk_setup setup)
{
    struct standin_result result = {0};
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        struct desk *desk = desk_play(NULL, (struct game_setup){.seed = (uint64_t)seed}, setup);
        struct driver driver = {.desk = desk, .fingers = fingers_on(desk, (uint64_t)seed)};
        const struct run *run = desk->studio->run;
        for (int i = 0; i < SPEED_TICKS; i++)
            driver.xs[i] = desk->seen->status.focus.x;
        for (; driver.tick < MOST_TICKS && run->scene.status.phase == PHASE_PLAYING;
             driver.tick++) {
            if (driver.tick % TAP_EVERY_TICKS == 0)
                drive(&driver, taps);
            driver.xs[driver.tick % SPEED_TICKS] = desk->seen->status.focus.x;
            desk_wait(desk, 1);
        }
        result.wins += run->scene.status.phase == PHASE_PLAYING;
        result.mean += (double)run_progress(run) / seeds;
        desk_close(desk);
    }
    return result;
}
