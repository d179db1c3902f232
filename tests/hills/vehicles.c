#include "game/vehicles.h"
#include "grid/disc.h"
#include "support/check.h"
#include "support/studio.h"

SUITE(vehicles);

static struct studio *drive(int number)
{
    struct studio *studio =
        studio_open(80, 24, WORDS("--seed=4", "--vehicle", vehicles[number].name));
    studio_play(studio, request_for(&studio->context, GAME_HILLS, RUN_FOR_SCORE));
    return studio;
}

Test(vehicles, each_stands_still_with_its_crate_and_is_drawn)
{
    for (int number = 0; number < vehicle_count; number++) {
        cr_assert(vehicles[number].wheel_radius_px <= DISC_MOST_RADIUS_PX &&
                  vehicle_named(vehicles[number].name) == number);
        struct studio *studio = drive(number);
        struct point start = studio->run->scene.status.focus;
        for (int tick = 0; tick < 300; tick++)
            studio_tick(studio);
        const struct status *status = &studio->run->scene.status;
        cr_assert(status->phase == PHASE_PLAYING &&
                      abs(status->focus.x - start.x) + abs(status->focus.y - start.y) <= 2,
                  "%s", vehicles[number].name);
        const struct picture *picture = studio_draw(studio);
        int painted = 0;
        for (int i = 0; i < picture->columns * picture->rows; i++)
            painted +=
                picture->cells[i].half[0] == ink_of_art(SPRITE_CART, vehicles[number].paint) ||
                picture->cells[i].half[1] == ink_of_art(SPRITE_CART, vehicles[number].paint);
        cr_assert(painted >= 3, "%s", vehicles[number].name);
        studio_close(studio);
    }
}

Test(vehicles, each_can_be_driven_and_has_replays_and_boards_of_its_own)
{
    for (int number = 0; number < vehicle_count; number++) {
        struct studio *studio = drive(number);
        struct run *run = studio->run;
        while (!run->is_over && run_progress(run) < 100)
            run_step(run, run->leg.game->type->autopilot(run->leg.game));
        cr_assert_not(run->is_over, "%s", vehicles[number].name);
        studio_close(studio);
        assert_has(TUMBLEDOWN("replay", "--verify")->out,
                   number ? sandbox_format("endless by %s,", vehicles[number].name) : "endless,");
    }
    assert_has(TUMBLEDOWN("hills", "--vehicle", "sled")->err,
               "'sled' is not a vehicle; there is cart");
}
