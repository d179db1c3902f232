#include "hills/terrain.h"
#include "support/check.h"
#include "support/road.h"

SUITE(terrain);

Test(terrain, slopes_and_rocks_of_the_first_land_are_as_the_rules_say)
{
    long length_px = 0;
    int rocks = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct random random = random_from(seed, 0);
        struct mountain first = terrain_first(&random, 0);
        cr_assert(first.knots[1].x == 525 && first.knots[1].y == first.knots[0].y);
        cr_assert(first.rock_count == 0 ||
                  first.rocks[0].centre.x - first.rocks[0].radius_px >= 525);
        struct mountain next = terrain_next(&random, &first);
        cr_assert(next.knots[0].x == mountain_end_x(&first) && next.knots[0].y == first.knots[6].y);
        for (int i = 1; i <= MOUNTAIN_SLOPES; i++) {
            assert_within(next.knots[i].x - next.knots[i - 1].x, 150, 350);
            assert_within(next.knots[i].y - MOUNTAIN_BASE_Y, 0, 100);
        }
        for (const struct rock *rock = next.rocks; rock < next.rocks + next.rock_count;
             rock++, rocks++) {
            assert_within(rock->radius_px, 20, 30);
            assert_within(rock->centre.y - mountain_surface_y(&next, rock->centre.x), 0,
                          rock->radius_px / 2.0);
        }
        length_px += mountain_end_x(&next) - next.knots[0].x;
    }
    assert_within(1000.0 * rocks / (double)length_px, 0.7, 0.9);
}

Test(terrain, slopes_are_joined_by_cosines_and_rocks_are_ground)
{
    struct mountain mountain = {
        {{0, 100}, {200, 200}, {300, 200}, {400, 200}, {500, 200}, {600, 200}, {700, 200}},
        1,
        {{{350, 205}, 25}}};
    assert_is(mountain_surface_y(&mountain, 50), 115);
    assert_is(mountain_surface_y(&mountain, 100), 150);
    struct grid ring = mountain_make_ring(0);
    cr_assert(mountain_stamp(&mountain, &ring, 700));
    cr_assert(grid_at(&ring, 50, 115) == MATERIAL_GROUND &&
              grid_at(&ring, 50, 114) == MATERIAL_EMPTY);
    cr_assert(grid_at(&ring, 350, 180) == MATERIAL_ROCK && grid_is_solid(&ring, 350, 180) &&
              !grid_is_solid(&ring, 350, 179));
    grid_free(&ring);
}

static long skyline_sum(uint64_t seed, int step_px)
{
    struct track *track = &road_endless(seed)->track;
    for (int x = 0; x <= 9000; x += step_px)
        track_reach(track, x);
    long sum = 0;
    for (int x = 8000; x < 10000; x++)
        sum = sum % 1000003 * 31 + track_surface_below(track, (struct point){x, 0});
    return sum;
}

Test(terrain, the_ground_depends_on_the_seed_alone)
{
    assert_is(skyline_sum(7, 3), skyline_sum(7, 1000));
    cr_assert(skyline_sum(7, 3) != skyline_sum(8, 3));
}

Test(terrain, each_land_handles_differently_and_they_grow_higher)
{
    for (int a = 0; a < land_count; a++) {
        struct land land = *land_numbered(a);
        cr_assert(land_amplitude_px(a + land_count) > land.amplitude_px);
        for (int b = 0; b < a; b++) {
            struct land other = *land_numbered(b);
            cr_assert(land.handling.grip != other.handling.grip ||
                      land.handling.gravity != other.handling.gravity ||
                      land.amplitude_px != other.amplitude_px);
        }
    }
}

/* The crate is put back, and the tank filled, as often as it takes. */
Test(terrain, an_hour_takes_constant_memory_and_nothing_sinks_or_blows_up)
{
    struct road *road = road_endless(5);
    const uint8_t *cells = road->track.ring.cells;
    struct random random = random_from(5, 9);
    for (int tick = 0, buttons = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        struct hills_state *state = &road->state;
        buttons = tick % 10                    ? buttons
                  : random_chance(&random, 70) ? BUTTON_GAS
                                               : random_between(&random, 0, 1);
        state->fuel_ticks = HILLS_TANK_TICKS;
        road_run(road, (buttons_t)buttons, 1);
        for (const struct rigid *part = state->cart.parts; part < state->cart.parts + PART_COUNT;
             part++) {
            struct touch touches[DISC_MOST_TOUCHES];
            bool is_wheel = part == &state->cart.parts[PART_REAR_WHEEL] ||
                            part == &state->cart.parts[PART_FRONT_WHEEL];
            insist(vector_length(part->velocity) < 40 && fabs(part->spin) < 1.5,
                   "too fast at tick %d", tick);
            insist(!grid_is_solid(&road->track.ring, floor_int(part->position.x),
                                  floor_int(part->position.y)) &&
                       part->position.y < MOUNTAIN_RING_HEIGHT_PX,
                   "in the ground at tick %d", tick);
            insist(!is_wheel ||
                       !disc_probe(&road->track.ring, part->position, vehicles[0].wheel_radius_px,
                                   touches) ||
                       touches[0].gap_px > -4,
                   "a wheel sank %g px at tick %d", touches[0].gap_px, tick);
        }
        if (state->phase != PHASE_PLAYING) {
            hills_place(state, &road->track, (struct point){state->furthest_x + 100, 0});
            state->phase = PHASE_PLAYING;
            state->wedge_ticks = 0;
        }
    }
    cr_assert(road->state.furthest_x > 500000, "it got to x=%d", road->state.furthest_x);
    cr_assert(road->track.ring.cells == cells && road->track.items.capacity < 200);
}

Test(terrain, the_cart_drives_as_well_far_from_the_start)
{
    struct road *road = road_endless(1);
    struct game_setup setup = {.seed = 1, .start_px = 36000 * 7000};
    struct error error;
    track_close(&road->track);
    cr_assert(track_open(&road->track, NULL, setup, &error));
    hills_start(&road->state, &road->track, setup);
    road_drive(road, 3, 100);
    assert_within(hills_distance_px(&road->state, &road->track) - setup.start_px, 230, 330);
}
