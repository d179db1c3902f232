/* The page of a table of racers: its lobby, each round, and the results. */
#include "draw/status_bar.h"
#include "run/games.h"
#include "ui/cards.h"
#include "ui/heat.h"
#include "ui/pages/pages.h"
#include "ui/race_cards.h"
#include "ui/showcase.h"

#include <string.h>

static const micros_t LOBBY_PERIOD = MILLISECONDS(100), GO_IS_SHOWN = MILLISECONDS(500);
static const micros_t WARNS_OF_CLOSING = SECONDS(20);

enum overlay { OVERLAY_NONE, OVERLAY_PAUSE, OVERLAY_HELP };

struct race {
    struct page page;
    char title[NAME_CAPACITY + 8];
    char watched[NAME_CAPACITY]; /* by one who has no seat */
    struct cup cup;
    struct heat heat;
    enum overlay overlay;
    micros_t paused_at; /* which only one who races at home can; else 0 */
    bool has_turned;    /* to the one who is watched, in this round */
};

static bool is_alone(const struct race *race)
{
    return !race->cup.slots.path;
}

static enum cup_phase phase_of(const struct race *race)
{
    return cup_phase(&race->cup, race->paused_at ? race->paused_at : race->page.session->now);
}

static void begin_round(struct race *race)
{
    struct session *session = race->page.session;
    struct error error;
    showcase_rest(session);
    controls_let_go(&session->controls, false);
    race->has_turned = false;
    if (!session_report(session, heat_open(&race->heat, &error), &error)) {
        heat_close(&race->heat);
        page_close(&race->page);
    }
    race->page.game = race->heat.is_driven ? games_type(race->heat.field.board.game) : NULL;
}

/* The page closes when they leave the table. */
static void follow_watched(struct race *race)
{
    const struct field *field = &race->heat.field;
    bool is_there = false;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        const struct racer *racer = cup_racer(&race->cup, seat);
        is_there |= racer && strcmp(racer->name, race->watched) == 0;
    }
    for (int i = 0; i < field->count && !race->has_turned; i++)
        if (field->entrants[i].kind == ENTRANT_GUEST &&
            strcmp(field->entrants[i].name, race->watched) == 0) {
            race->heat.followed = i;
            race->has_turned = true;
        }
    if (!is_there)
        page_close(&race->page);
}

static void tick(struct page *page)
{
    struct race *race = (struct race *)page;
    struct session *session = page->session;
    struct cup *cup = &race->cup;
    const struct field *field = &race->heat.field;
    cup_update(cup, session->now);
    enum cup_phase phase = phase_of(race);
    bool is_new_round = !cup_is_same_round(&field->plan, &cup->own.plan);
    if (is_new_round && field->plan.cup && !field->is_over)
        heat_finish(&race->heat);
    if (is_new_round && (phase == CUP_COUNTING_DOWN || phase == CUP_RACING))
        begin_round(race);
    cup->own.is_away = session->terminal.is_stalled;
    heat_tick(&race->heat);
    cup_publish(cup, session->now);
    if (cup->seat < 0)
        follow_watched(race);
}

static micros_t tick_period(const struct page *page)
{
    const struct race *race = (const struct race *)page;
    bool rests = is_alone(race) && !cup_is_ready(&race->cup, &race->cup.own);
    if (race->paused_at || phase_of(race) == CUP_IN_LOBBY)
        return race->paused_at || rests ? 0 : LOBBY_PERIOD;
    return run_view_tick_period(false);
}

/* At home the clock stops. */
static void set_overlay(struct race *race, enum overlay overlay)
{
    struct session *session = race->page.session;
    struct race_plan *plan = &race->cup.own.plan;
    race->overlay = overlay;
    session->is_changed = true;
    if (overlay != OVERLAY_NONE && is_alone(race) && !race->paused_at) {
        race->paused_at = session->now;
        controls_let_go(&session->controls, false);
    } else if (overlay == OVERLAY_NONE && race->paused_at) {
        plan->start += plan->cup ? session->now - race->paused_at : 0;
        race->paused_at = 0;
    }
}

static void on_lobby_key(struct race *race, struct key key)
{
    struct session *session = race->page.session;
    struct racer *own = &race->cup.own;
    bool turns = key_is(key, ACTION_LEFT) || key_is(key, ACTION_RIGHT);
    if (turns) {
        own->wanted_kind =
            floor_modulo(own->wanted_kind + (key_is(key, ACTION_LEFT) ? -1 : 1), GAME_COUNT + 1);
        own->wanted_at = session->now;
    } else if (key.event.key == SPECIAL_ENTER || key_is(key, ACTION_RESTART)) {
        own->ready_at = cup_is_ready(&race->cup, own) ? own->ready_at : session->now;
    } else if ((key.event.key == 'n' || key.event.latin == 'n') && !is_alone(race)) {
        page_close(&race->page);
        room_open(session, race_open);
    }
}

static void give_up(struct race *race)
{
    race->cup.own.has_given_up |= phase_of(race) == CUP_RACING;
    set_overlay(race, OVERLAY_NONE);
}

static void on_key(struct page *page, struct key key)
{
    struct race *race = (struct race *)page;
    enum cup_phase phase = phase_of(race);
    bool is_enter = key.event.key == SPECIAL_ENTER;
    bool is_busy = race->heat.is_driven && phase != CUP_IN_LOBBY;
    if (key.event.kind == EVENT_REPEAT)
        return;
    if (key_is(key, ACTION_MENU) ? race->overlay == OVERLAY_PAUSE || !is_busy
                                 : key.event.key == SPECIAL_ESCAPE && !is_busy && !race->overlay)
        page_close(page);
    else if (key_is(key, ACTION_HELP))
        set_overlay(race, race->overlay == OVERLAY_HELP ? OVERLAY_NONE : OVERLAY_HELP);
    else if (race->overlay && (is_enter || key_is(key, ACTION_PAUSE)))
        set_overlay(race, OVERLAY_NONE);
    else if (race->overlay == OVERLAY_PAUSE && key_is(key, ACTION_RESTART))
        give_up(race);
    else if (is_busy && (key_is(key, ACTION_PAUSE) || key_is(key, ACTION_MENU)))
        set_overlay(race, OVERLAY_PAUSE);
    else if (phase == CUP_IN_LOBBY && race->cup.seat >= 0 && !race->overlay)
        on_lobby_key(race, key);
    else if (phase == CUP_SHOWING_RESULTS && is_enter && is_alone(race))
        race->cup.own.plan.start =
            page->session->now + (race->cup.own.plan.round < LIVE_CUP_ROUNDS ? CUP_COUNTDOWN : 0);
    else if (!race->heat.is_driven && (key_is(key, ACTION_LEFT) || key_is(key, ACTION_RIGHT)))
        heat_turn(&race->heat, key_is(key, ACTION_LEFT) ? -1 : 1);
}

static void steer(struct page *page)
{
    struct race *race = (struct race *)page;
    if (!race->paused_at)
        heat_steer(&race->heat);
}

static void on_interrupt(struct page *page)
{
    struct race *race = (struct race *)page;
    if (is_alone(race) && phase_of(race) != CUP_IN_LOBBY && !race->overlay)
        set_overlay(race, OVERLAY_PAUSE);
}

static void draw_lobby(struct race *race, struct picture *picture)
{
    struct session *session = race->page.session;
    struct panel panel = {0};
    race_cards_add_lobby(&panel, &race->cup, &race->heat.field, race->title, session->now);
    panel_draw(&panel, picture, showcase_draw(session, picture, panel.count + 2), PANEL_MIDDLE);
    char hints[HINTS_CAPACITY];
    snprintf(hints, sizeof hints, "%sLeft/Right choose|%s? help|Esc back|",
             cup_is_ready(&race->cup, &race->cup.own) ? ""
             : is_alone(race)                         ? "Enter start|"
                                                      : "Enter ready|",
             is_alone(race) ? "" : "n named room|");
    status_bar_hints(picture, race->cup.seat < 0 ? "q quit|Esc back|" : hints);
}

static void draw_pause(const struct race *race, struct picture *picture,
                       const struct key_names *keys)
{
    struct panel panel = {0};
    panel_add_centred(&panel, INK_ACCENT, race->paused_at ? "PAUSED" : "THE RACE GOES ON");
    panel_add_centred(&panel, INK_TEXT, "Enter back   %s give up the round",
                      keys->of[ACTION_RESTART]);
    panel_add_centred(&panel, INK_TEXT, "%s leave the cup   %s quit", keys->of[ACTION_MENU],
                      keys->of[ACTION_QUIT]);
    panel_draw(&panel, picture, race_cards_area(picture), PANEL_HIGH);
}

/* Why the round may end before the player has finished it. */
static void draw_warning(const struct race *race, struct picture *picture)
{
    struct panel panel = {0};
    bool has_given_up = race->heat.is_driven && race->cup.own.has_given_up;
    if (is_alone(race) || race->overlay || !(has_given_up || heat_is_idling(&race->heat)))
        return;
    panel_add_centred(&panel, INK_ACCENT, "%s",
                      has_given_up ? "The others are finishing"
                                   : "Play on, or nobody waits for you");
    panel_draw(&panel, picture, race_cards_area(picture), PANEL_HIGH);
}

static void draw_waiting(const struct race *race, struct picture *picture)
{
    struct session *session = race->page.session;
    struct panel panel = {0};
    panel_add_centred(&panel, INK_ACCENT, "Round %d of %d %s",
                      min_int(race->cup.own.plan.round + 1, LIVE_CUP_ROUNDS), LIVE_CUP_ROUNDS,
                      phase_of(race) == CUP_RACING ? "is on" : "is next");
    if (race->cup.seat >= 0)
        panel_add_centred(&panel, INK_TEXT, "You race in the next round");
    panel_draw(&panel, picture, showcase_draw(session, picture, panel.count + 2), PANEL_MIDDLE);
}

static void draw_hints(const struct race *race, struct picture *picture,
                       const struct key_names *keys)
{
    const struct entrant *entrant = heat_entrant(&race->heat);
    micros_t left = cup_round_closes(&race->cup) - race->page.session->now;
    char hints[HINTS_CAPACITY + NAME_CAPACITY] = "";
    bool is_racing = phase_of(race) == CUP_RACING;
    int length = is_racing && left < WARNS_OF_CLOSING && !race->paused_at
                     ? snprintf(hints, sizeof hints, "%d s left|", (int)(left / SECONDS(1)) + 1)
                     : 0;
    if (phase_of(race) == CUP_SHOWING_RESULTS && is_alone(race))
        snprintf(hints, sizeof hints, "Enter go on|");
    else if (phase_of(race) == CUP_SHOWING_RESULTS)
        snprintf(hints, sizeof hints, "%s in %d s|",
                 race->cup.own.plan.round < LIVE_CUP_ROUNDS ? "Next round" : "Standings",
                 (int)((race->cup.own.plan.start - race->page.session->now) / SECONDS(1)) + 1);
    else if (race->heat.is_driven)
        view_type_of(race->heat.field.board.game)->write_hints(hints + length, keys);
    else if (entrant)
        snprintf(hints + length, sizeof hints - (size_t)length, "WATCHING %s|%sLeft/Right another|",
                 entrant->name, race->cup.seat >= 0 ? "You race in the next round|" : "");
    length = (int)strlen(hints);
    snprintf(hints + length, sizeof hints - (size_t)length, "%s quit|Esc %s|",
             keys->of[ACTION_QUIT],
             !race->heat.is_driven ? "back"
             : is_racing           ? "give up"
                                   : "leave");
    status_bar_hints(picture, hints);
}

static void draw_round(struct race *race, struct picture *picture, const struct key_names *keys)
{
    const struct race_plan *plan = &race->cup.own.plan;
    micros_t left = plan->start - (race->paused_at ? race->paused_at : race->page.session->now);
    micros_t results_left = left - (plan->round < LIVE_CUP_ROUNDS ? CUP_COUNTDOWN : 0);
    enum cup_phase phase = phase_of(race);
    if (!heat_draw(&race->heat, picture))
        draw_waiting(race, picture);
    else if (race->heat.is_driven && phase != CUP_SHOWING_RESULTS && left > -GO_IS_SHOWN &&
             !race->heat.field.is_over)
        race_cards_draw_count(picture, plan, left);
    else if (phase == CUP_RACING)
        draw_warning(race, picture);
    if (phase == CUP_SHOWING_RESULTS && race->heat.field.is_over && results_left < CUP_RESULTS)
        race_cards_draw_results(picture, &race->heat.field);
    draw_hints(race, picture, keys);
}

static void draw(struct page *page, struct picture *picture)
{
    struct race *race = (struct race *)page;
    struct key_names keys = session_key_names(page->session);
    if (phase_of(race) == CUP_IN_LOBBY)
        draw_lobby(race, picture);
    else
        draw_round(race, picture, &keys);
    if (race->overlay == OVERLAY_HELP)
        cards_draw_help(picture, &keys, phase_of(race) == CUP_IN_LOBBY ? NULL : page->game);
    else if (race->overlay == OVERLAY_PAUSE)
        draw_pause(race, picture, &keys);
}

static void tell(const struct page *page, struct whereabouts *whereabouts)
{
    const struct race *race = (const struct race *)page;
    whereabouts->activity = race->cup.seat < 0               ? ACTIVITY_WATCHING
                            : phase_of(race) == CUP_IN_LOBBY ? ACTIVITY_LOBBY
                                                             : ACTIVITY_RACING;
    if (race->cup.seat >= 0)
        memcpy(whereabouts->table, race->cup.table, sizeof whereabouts->table);
}

static void free_race(struct page *page)
{
    struct race *race = (struct race *)page;
    heat_close(&race->heat);
    cup_leave(&race->cup);
}

static const struct page_type race_page = {
    .bytes = sizeof(struct race),
    .key = on_key,
    .steer = steer,
    .interrupt = on_interrupt,
    .tick_period = tick_period,
    .tick = tick,
    .draw = draw,
    .tell = tell,
    .free = free_race,
};

static struct race *open_empty(struct session *session)
{
    struct race *race = page_open(session, &race_page);
    race->heat.session = session;
    race->heat.cup = &race->cup;
    return race;
}

bool race_open(struct session *session, const char *room, struct error *error)
{
    struct run_context *context = session->context;
    bool is_host = run_context_is_host(context);
    struct race *race = open_empty(session);
    snprintf(race->title, sizeof race->title, "%s%s",
             !is_host  ? "RACE"
             : room[0] ? "ROOM "
                       : "OPEN LOBBY",
             is_host ? room : "");
    if (!cup_join(&race->cup, is_host ? context->data_folder : NULL, room, context->options.name,
                  session->now, error)) {
        page_close(&race->page);
        return false;
    }
    cup_update(&race->cup, session->now);
    page_close_aside(session);
    return true;
}

void race_watch(struct session *session, const struct whereabouts *racer)
{
    struct race *race = open_empty(session);
    snprintf(race->title, sizeof race->title, "WAITING FOR A RACE");
    memcpy(race->watched, racer->name, sizeof race->watched);
    cup_watch(&race->cup, session->context->data_folder, racer->table);
    cup_update(&race->cup, session->now);
}

struct heat *race_heat(struct page *page)
{
    return page->type == &race_page ? &((struct race *)page)->heat : NULL;
}
