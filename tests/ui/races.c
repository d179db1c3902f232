/* Cups, on the program's own pages and a clock that the test turns. */
#include "run/games.h"
#include "run/verify.h"
#include "support/check.h"
#include "support/player.h"
#include "support/studio.h"
#include "ui/heat.h"

SUITE(races);

struct guest {
    struct studio *studio; /* NULL once they have gone */
    int taps;              /* on the gas, each second */
    bool is_stalled;
};

static struct guest guests[CUP_SEATS + 1];
static int guest_count, ticks;

static micros_t now(void)
{
    return SECONDS(1000) + SECONDS(ticks) / TICKS_PER_SECOND;
}

static bool open_race(struct session *session, void *room, struct error *error)
{
    return race_open(session, room, error);
}

static struct guest *arrive(const char *const *options, int taps)
{
    struct guest *guest = &guests[guest_count++];
    *guest = (struct guest){studio_open(80, 24, options), taps, false};
    guest->studio->session->now = now();
    title_open(guest->studio->session);
    return guest;
}

static struct guest *join(const char *name, const char *room, int taps)
{
    struct error error;
    struct guest *guest =
        arrive(name ? WORDS("--host=arcade", "--name", name) : WORDS("--name=ada"), taps);
    cr_assert(greeting_then(guest->studio->session, (struct wish){open_race, (void *)room}, &error),
              "%s", error.message);
    session_settle(guest->studio->session);
    return guest;
}

static void leave(struct guest *guest)
{
    if (guest->studio)
        studio_close(guest->studio);
    guest->studio = NULL;
}

static void leave_all(void)
{
    while (guest_count > 0)
        leave(&guests[--guest_count]);
}

static struct heat *heat_of(const struct guest *guest)
{
    return race_heat(guest->studio->session->top);
}

static enum cup_phase phase_of(const struct guest *guest)
{
    return cup_phase(heat_of(guest)->cup, now());
}

static void press(const struct guest *guest, uint32_t key)
{
    guest->studio->session->now = now() - SECONDS(1); /* which a press moves on */
    studio_press(guest->studio, key);
}

static void pass(int count)
{
    for (; count > 0; count--) {
        ticks++;
        for (const struct guest *guest = guests; guest < guests + guest_count; guest++) {
            if (!guest->studio || guest->is_stalled)
                continue;
            guest->studio->session->now = guest->studio->session->seen = now();
            if (heat_of(guest) && phase_of(guest) == CUP_RACING &&
                ticks * guest->taps % TICKS_PER_SECOND < guest->taps)
                press(guest, SPECIAL_RIGHT);
            if (studio_tick_period(guest->studio) > 0)
                studio_tick(guest->studio);
        }
    }
}

/* Returns the seconds that it took. */
static double pass_until(const struct guest *guest, enum cup_phase phase)
{
    int first = ticks;
    while (phase_of(guest) != phase) {
        insist(ticks - first < 2 * CUP_LONGEST_ROUND_TICKS, "phase %d never comes", phase);
        pass(1);
    }
    return (double)(ticks - first) / TICKS_PER_SECOND;
}

static void start_cup_of_hills(void)
{
    press(guests, SPECIAL_LEFT);
    pass(2);
    assert_has(studio_text(guests->studio), "4 rounds of hills");
    for (int i = 0; i < guest_count; i++)
        press(&guests[i], SPECIAL_ENTER);
    assert_within(pass_until(guests, CUP_RACING), 3, 3.1);
}

/* To when its results are on show. */
static void finish_round(const struct guest *guest)
{
    pass_until(guest, CUP_RACING);
    pass_until(guest, CUP_SHOWING_RESULTS);
    pass(2 * TICKS_PER_SECOND);
}

static const struct entrant *find(const struct guest *guest, const char *name)
{
    const struct field *field = &heat_of(guest)->field;
    for (int i = 0; i < field->count; i++)
        if (strcmp(field->entrants[i].name, name) == 0)
            return &field->entrants[i];
    cr_assert_fail("%s is not in the field", name);
    return NULL;
}

static const struct status *status_of(const struct guest *guest, const char *name)
{
    return &entrant_scene(find(guest, name))->status;
}

Test(races, two_guests_agree_on_every_result_of_a_cup_and_then_have_a_rematch)
{
    static const char *const names[] = {"ada", "bea", "1", "2"};
    static const int points[] = {10, 8, 6, 5};
    struct guest *ada = join("ada", "den", 6);
    struct guest *bea = join("bea", "DEN", 4);
    int totals[COUNT_OF(names)] = {0};
    pass(2);
    assert_has(studio_text(ada->studio), "bea");
    assert_has(studio_text(bea->studio), "and 2 autopilots");
    start_cup_of_hills();
    for (int round = 0; round < LIVE_CUP_ROUNDS; round++) {
        pass_until(ada, CUP_RACING);
        pass(3 * TICKS_PER_SECOND);
        assert_has(studio_text(ada->studio), " bea");
        cr_assert(status_of(ada, "bea")->race_part > 0);
        finish_round(ada);
        assert_has(studio_text(bea->studio), sandbox_format("ROUND %d OF 4", round + 1));
        assert_has(studio_text(bea->studio), "(autopilot 1)");

        for (int i = 0; i < COUNT_OF(names); i++) {
            assert_is(status_of(ada, names[i])->race_ticks, status_of(bea, names[i])->race_ticks);
            int faster = 0;
            for (int other = 0; other < COUNT_OF(names); other++)
                faster +=
                    status_of(ada, names[other])->race_ticks < status_of(ada, names[i])->race_ticks;
            assert_is(find(ada, names[i])->gain, points[faster]);
            totals[i] += find(ada, names[i])->gain;
            assert_is(find(bea, names[i])->points, totals[i]);
        }
    }
    pass_until(ada, CUP_IN_LOBBY);
    assert_has(studio_text(ada->studio), "Enter for a rematch");
    cr_assert(totals[2] > max_int(totals[0], totals[1]));
    assert_has(studio_text(bea->studio), "(autopilot 1) WINS THE CUP");
    press(ada, SPECIAL_ENTER);
    press(bea, SPECIAL_ENTER);
    pass_until(bea, CUP_RACING);
    cr_assert(heat_of(ada)->is_driven && heat_of(bea)->is_driven);
    assert_is(find(ada, "bea")->points, 0);
    leave_all();
    assert_is(sandbox_count_files("arcade/live/room-*"), 0);
}

Test(races, nobody_waits_for_a_guest_who_idles_stalls_or_drops)
{
    struct guest *ada = join("ada", "", 6);
    struct guest *idle = join("idle", "", 0);
    struct guest *stalled = join("stalled", "", 6);
    struct guest *dropped = join("dropped", "", 6);
    start_cup_of_hills();
    pass(2 * TICKS_PER_SECOND);
    stalled->is_stalled = true;
    leave(dropped);
    pass(3 * TICKS_PER_SECOND);
    assert_has(studio_text(idle->studio), "Play on, or nobody waits");
    cr_assert(!strstr(studio_text(ada->studio), "Play on"));
    double seconds = 5 + pass_until(ada, CUP_SHOWING_RESULTS);
    cr_assert(status_has_finished(status_of(ada, "ada")) && find(ada, "dropped")->is_gone);
    assert_within(seconds - (double)status_of(ada, "ada")->race_ticks / TICKS_PER_SECOND, 0, 0.5);
    assert_is(find(ada, "ada")->gain, 10);

    stalled->is_stalled = false;
    pass_until(ada, CUP_RACING);
    pass(2);
    cr_assert(heat_of(stalled)->is_driven && find(ada, "stalled")->points > 0);
    leave_all();
}

Test(races, a_cup_starts_without_those_who_are_not_ready_and_takes_them_along)
{
    struct guest *ada = join("ada", "", 6);
    struct guest *bea = join("bea", "", 6);
    press(ada, SPECIAL_ENTER);
    pass(2);
    assert_has(studio_text(bea->studio), "Enter if ready");
    assert_within(pass_until(ada, CUP_COUNTING_DOWN), 9.9, 10.1);
    pass(2);
    assert_has(studio_text(bea->studio), "READY  3");
    leave_all();
}

Test(races, a_late_guest_looks_on_and_is_in_the_next_round)
{
    struct guest *ada = join("ada", "", 6);
    struct guest *dropped = join("dropped", "", 6);
    start_cup_of_hills();
    pass(5 * TICKS_PER_SECOND);
    leave(dropped);
    struct guest *late = join("late", "", 6);
    pass(TICKS_PER_SECOND);
    assert_has(studio_text(late->studio), "WATCHING ada");
    assert_is(field_count_autopilots(&heat_of(late)->field), 2);
    cr_assert(!heat_of(late)->is_driven && status_of(late, "ada")->race_part > 0);
    finish_round(ada);
    pass_until(ada, CUP_RACING);
    pass(2);
    cr_assert(heat_of(late)->is_driven && find(ada, "late")->points == 0);
    assert_is(find(late, "1")->points, find(ada, "1")->points);
    leave_all();
}

Test(races, a_round_that_is_given_up_ends_once_nobody_else_is_driving)
{
    for (int is_alone = 0; is_alone < 2; is_alone++) {
        struct guest *ada = join(is_alone ? NULL : "ada", "", 3);
        if (!is_alone)
            join("bea", "", 6);
        start_cup_of_hills();
        pass(3 * TICKS_PER_SECOND);
        press(ada, SPECIAL_ESCAPE);
        press(ada, 'r');
        double seconds = pass_until(ada, CUP_SHOWING_RESULTS);
        cr_assert(is_alone ? seconds < 0.1 : status_has_finished(status_of(ada, "bea")));
        cr_assert(!status_has_finished(status_of(ada, "ada")));
        pass_until(ada, CUP_RACING);
        pass(5 * TICKS_PER_SECOND);
        assert_is(phase_of(ada), CUP_RACING);
        leave_all();
    }
}

Test(races, a_room_seats_eight_and_the_open_lobby_has_further_tables)
{
    struct cup *cups = memory_zeroed(CUP_SEATS + 1, sizeof *cups);
    struct error error;
    for (int is_open = 0; is_open < 2; is_open++) {
        for (int i = 0; i <= CUP_SEATS; i++)
            assert_is(cup_join(&cups[i], ".", is_open ? "" : "../den", "ada", now(), &error),
                      is_open || i < CUP_SEATS);
        assert_has(error.message, "already has 8 racers");
        assert_is(sandbox_count_files("live/*"), 1 + is_open);
        for (int i = 0; i <= CUP_SEATS; i++)
            cup_leave(&cups[i]);
    }
    free(cups);
}

Test(races, at_home_the_clock_stops_and_each_round_is_a_replay_that_verifies)
{
    struct guest *ada = join(NULL, "", 6);
    start_cup_of_hills();
    pass(TICKS_PER_SECOND);
    press(ada, 'p');
    pass(100 * TICKS_PER_SECOND);
    press(ada, SPECIAL_ENTER);
    pass(1);
    assert_within(heat_of(ada)->ticks, TICKS_PER_SECOND, TICKS_PER_SECOND + 3);
    finish_round(ada);
    assert_has(studio_text(ada->studio), "(autopilot 3)");
    leave_all();
    assert_has(TUMBLEDOWN("replay", "--verify")->out, "verified");
    assert_has(TUMBLEDOWN("scores")->out, "race/");
}

Test(races, a_ground_that_was_finished_before_has_a_ghost_who_takes_no_points)
{
    int times[2];
    for (int visit = 0; visit < 2; visit++) {
        ticks = 0;
        struct guest *guest = join(visit ? "bea" : "ada", "", 6 - visit);
        start_cup_of_hills();
        finish_round(guest);
        times[visit] = status_of(guest, "ada")->race_ticks;
        assert_is(find(guest, "ada")->kind, visit ? ENTRANT_GHOST : ENTRANT_GUEST);
        assert_is(find(guest, "ada")->gain == 0, visit);
        assert_is(strstr(studio_text(guest->studio), "(ghost of ada)") != NULL, visit);
        leave_all();
    }
    assert_is(times[1], times[0]);
}

Test(races, the_program_shows_the_standings_as_soon_as_the_last_results_are_put_away)
{
    struct player *player = PLAY("race");
    cr_assert(player_waits_for(player, "Enter to start"));
    for (int round = 1; round <= LIVE_CUP_ROUNDS; round++) {
        player_type(player, "\r");
        cr_assert(player_waits_for(player, sandbox_format("Round %d of", round)) &&
                  player_waits_for(player, "Esc give up"));
        player_type(player, "pr");
        cr_assert(player_waits_for(player, sandbox_format("ROUND %d OF", round)));
    }
    player_type(player, "\r");
    cr_assert(player_waits_for(player, "WINS THE CUP"));
    assert_is(player_quits(player), 0);
    player_free(player);
}

static struct game *open_ground(struct run_request *request, const struct race_ground *ground)
{
    struct catalogue catalogue;
    struct error error;
    catalogue_open(&catalogue, NULL);
    cr_assert(request_load_race(request, &catalogue, ground, &error));
    catalogue_close(&catalogue);
    return games_type(request->game)
        ->open(request->stage, request_setup(request, ground->seed), &error);
}

Test(races, every_ground_is_finished_by_the_slowest_autopilot_and_no_mistake_ends_it)
{
    static struct scene scene;
    static struct trail_runner runner;
    for (enum game_kind kind = 0; kind < GAME_COUNT; kind++) {
        const struct game_type *type = games_type(kind);
        int most_mistakes = 0;
        for (int i = 0; i < type->race_ground_count; i++) {
            struct run_request request = {.game = kind};
            struct game *game = open_ground(&request, &type->race_grounds[i]);
            struct trail trail = {0};
            int mistakes = 0;
            runner = (struct trail_runner){.pace_percent =
                                               trail_pace_percent(type, LIVE_MOST_AUTOPILOTS - 1)};
            trail_make(&trail, type, request.stage, request_setup(&request, request.race->seed),
                       CUP_LONGEST_ROUND_TICKS);
            trail_run_to(&trail, &runner, CUP_LONGEST_ROUND_TICKS);
            cr_assert(status_has_finished(&runner.scene.status), "%s", request.race->name);
            for (int tick = 0; tick < CUP_LONGEST_ROUND_TICKS; tick++) {
                enum phase before = scene.status.phase;
                type->step(game, type->has_pedals ? BUTTON_GAS : BUTTON_RIGHT);
                type->show(game, &scene);
                mistakes += scene.status.phase == PHASE_LOSING && before != PHASE_LOSING;
                insist(scene.status.phase != PHASE_LOST, "%s", request.race->name);
            }
            most_mistakes = max_int(most_mistakes, mistakes);
            type->close(game);
            trail_free(&trail);
            request_free(&request);
        }
        cr_assert(most_mistakes > 3, "%d mistakes would not end a run either", most_mistakes);
    }
}
