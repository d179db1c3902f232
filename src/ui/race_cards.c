#include "ui/race_cards.h"

#include "base/text.h"
#include "draw/ink.h"
#include "draw/status_bar.h"
#include "run/games.h"
#include "ui/score_table.h"

#include <string.h>

enum { LABEL_COLUMNS = 8, NAME_COLUMNS = 18, LEAST_TRACK_COLUMNS = 8, TITLE_COLUMNS = 18 };
enum { ROOMY_ROWS = 18 }; /* below which a card says only what it must */

_Static_assert((int)CUP_SEATS <= INK_RACERS, "each seat has a colour");

static const char *const PLACES[CUP_SEATS] = {"1st", "2nd", "3rd", "4th",
                                              "5th", "6th", "7th", "8th"};

struct caption {
    char text[NAME_CAPACITY + 24];
};

static ink_t ink_of(int colour)
{
    return (ink_t)(INK_FIRST_RACER + colour);
}

static struct caption cut(const char *before, const char *name, const char *after, int columns)
{
    struct caption caption;
    int room = max_int(columns - (int)(strlen(before) + strlen(after)), 1);
    snprintf(caption.text, sizeof caption.text, "%s%.*s%s", before, text_fit(name, room), name,
             after);
    return caption;
}

/* Those who are not people have brackets, in a card as on the ground. */
static struct caption name_of(const struct entrant *entrant, int columns)
{
    bool is_roomy = columns >= NAME_COLUMNS;
    if (entrant->kind == ENTRANT_AUTOPILOT)
        return cut(is_roomy ? "(autopilot " : "(auto", entrant->name, ")", columns + 2);
    if (entrant->kind == ENTRANT_GHOST)
        return is_roomy ? cut("(ghost of ", entrant->name, ")", columns)
                        : cut("(ghost)", "", "", 0);
    return entrant->is_own && !is_roomy
               ? cut("YOU", "", "", 0)
               : cut("", entrant->name, entrant->is_own ? " (you)" : "", columns);
}

static struct score_text time_of(const struct status *status)
{
    return score_table_time((int)((int64_t)status->race_ticks * 1000 / TICKS_PER_SECOND % 3600000));
}

int race_cards_list_rivals(struct rival rivals[CUP_SEATS], const struct field *field,
                           const struct entrant *followed)
{
    int count = 0;
    for (int place = field->count - 1; place >= 0 && !field->is_over; place--) {
        const struct entrant *entrant = &field->entrants[field->order[place]];
        if (entrant == followed || entrant->is_gone || entrant_scene(entrant)->sprite_count == 0)
            continue;
        rivals[count] = (struct rival){entrant_scene(entrant), ink_of(entrant->colour), ""};
        struct caption label = name_of(entrant, LABEL_COLUMNS);
        if (strlen(label.text) < sizeof rivals->label)
            memcpy(rivals[count].label, label.text, sizeof rivals->label);
        count++;
    }
    return count;
}

struct box race_cards_area(const struct picture *picture)
{
    return (struct box){0, 2, picture->columns, picture->rows - 3};
}

/* From the start to the finish, with the one who is followed on top. */
static void draw_track(struct picture *picture, const struct field *field,
                       const struct entrant *followed, int left, int right)
{
    picture_fill(picture, (struct box){left, 1, right - left, 1}, INK_TRACK);
    picture_text(picture, (struct point){right, 0}, INK_TEXT, INK_BLACK, "|");
    for (int place = field->count - 1; place >= -1; place--) {
        const struct entrant *entrant =
            place < 0 ? followed : &field->entrants[field->order[place]];
        if (!entrant || entrant->is_gone)
            continue;
        int x = left + entrant_scene(entrant)->status.race_part * (right - left - 1) / SCENE_FULL;
        picture_text(picture, (struct point){x, 0}, ink_of(entrant->colour), INK_BLACK,
                     place < 0                        ? "@"
                     : entrant->kind == ENTRANT_GUEST ? "O"
                                                      : "o");
    }
}

/* Everyone in order, with the time of those who have finished. It drops names before places. */
static void draw_order(struct picture *picture, const struct field *field)
{
    int width = (picture->columns - 1) / max_int(field->count, 1);
    picture_fill(picture, (struct box){0, 2, picture->columns, 2}, INK_BLACK);
    for (int place = 0; place < field->count; place++) {
        const struct entrant *entrant = &field->entrants[field->order[place]];
        const struct status *status = &entrant_scene(entrant)->status;
        char text[sizeof(struct caption) + 24];
        snprintf(text, sizeof text, "%d %s %.7s", place + 1, name_of(entrant, LABEL_COLUMNS).text,
                 status_has_finished(status) ? time_of(status).text
                 : entrant->is_gone          ? "left"
                                             : "");
        if (text_columns(text) >= width)
            *strrchr(text, ' ') = '\0';
        if (text_columns(text) >= width)
            memmove(text + 1, text + 2, strlen(text + 1));
        text[text_fit(text, width - 1)] = '\0';
        picture_text(picture, (struct point){1 + place * width, 1},
                     entrant->is_gone ? INK_FAINT : ink_of(entrant->colour), INK_BLACK, text);
    }
}

void race_cards_draw_standings(struct picture *picture, const struct field *field,
                               const struct entrant *followed, const struct shot *shot)
{
    struct status_bar bar = status_bar_begin(picture);
    char text[NAME_CAPACITY];
    for (int place = 0; place < field->count; place++)
        if (&field->entrants[field->order[place]] == followed)
            picture_text(picture, (struct point){1, 0}, INK_ACCENT, INK_BLACK, PLACES[place]);
    snprintf(text, sizeof text, "%.6s", time_of(&shot->scene->status).text);
    bar.column = picture_text(picture, (struct point){5, 0}, INK_TEXT, INK_BLACK, text) + 2;
    if (games_type(field->board.game)->has_pedals)
        status_bar_gauge(&bar, "GAS ", bar.is_wide ? 8 : 4,
                         (struct gauge_level){shot->throttle, INK_ACCENT},
                         (struct gauge_level){shot->pedal, INK_TEXT});
    int right = picture->columns - 2 - (bar.is_wide ? TITLE_COLUMNS : 0);
    if (right - bar.column >= LEAST_TRACK_COLUMNS)
        draw_track(picture, field, followed, bar.column, right);
    bar.column = right + 2;
    snprintf(text, sizeof text, "%s %d/%d", cup_ground(&field->plan)->name, field->plan.round + 1,
             LIVE_CUP_ROUNDS);
    status_bar_title(&bar, text);
    draw_order(picture, field);
    if (shot->scene->status.news != NEWS_CHECKPOINT && shot->scene->status.phase != PHASE_WINNING &&
        (shot->scene->status.news_points == 0 || shot->scene->status.news == NEWS_STUCK))
        status_bar_call_out(picture, shot, NULL);
}

void race_cards_draw_count(struct picture *picture, const struct race_plan *plan, micros_t left)
{
    struct panel panel = {0};
    if (left > 0 && picture->rows >= ROOMY_ROWS) {
        panel_add_centred(&panel, INK_TEXT, "Round %d of %d: %s", plan->round + 1, LIVE_CUP_ROUNDS,
                          cup_ground(plan)->name);
        panel_add_centred(&panel, INK_FAINT, "%s", games_type(cup_game(plan))->race_aim);
    }
    if (left > 0)
        panel_add_centred(&panel, INK_ACCENT, "READY  %d", (int)((left - 1) / SECONDS(1)) + 1);
    else
        panel_add_centred(&panel, INK_GOOD, "GO!");
    panel_draw(&panel, picture, race_cards_area(picture), PANEL_HIGH);
}

void race_cards_draw_results(struct picture *picture, const struct field *field)
{
    struct panel panel = {0};
    panel_add_centred(&panel, INK_ACCENT, "ROUND %d OF %d: %s", field->plan.round + 1,
                      LIVE_CUP_ROUNDS, cup_ground(&field->plan)->name);
    if (picture->rows >= ROOMY_ROWS)
        panel_add(&panel, INK_FAINT, "%*s %7s won cup", NAME_COLUMNS + 2, "", "time");
    for (int place = 0; place < field->count; place++) {
        const struct entrant *entrant = &field->entrants[field->order[place]];
        const struct status *status = &entrant_scene(entrant)->status;
        struct caption name = name_of(entrant, NAME_COLUMNS);
        struct score_text result = time_of(status);
        char points[24] = "";
        if (!status_has_finished(status))
            snprintf(result.text, sizeof result.text, "%d %%",
                     status->race_part * 100 / SCENE_FULL);
        if (entrant->kind != ENTRANT_GHOST)
            snprintf(points, sizeof points, "%+3d %3d", entrant->gain, entrant->points);
        panel_add(&panel, ink_of(entrant->colour), "%d %s%*s %7s %s", place + 1, name.text,
                  text_padding(name.text, NAME_COLUMNS), "", result.text, points);
    }
    panel_draw(&panel, picture, race_cards_area(picture), PANEL_MIDDLE);
}

static const struct racer *find_racer(const struct cup *cup, int64_t visit)
{
    for (int seat = 0; seat < CUP_SEATS; seat++)
        if (cup_racer(cup, seat) && cup_racer(cup, seat)->visit == visit)
            return cup_racer(cup, seat);
    return NULL;
}

static void add_row(struct panel *panel, const struct cup *cup, const struct entrant *entrant,
                    int place)
{
    const struct racer *racer = find_racer(cup, entrant->visit);
    struct caption name = name_of(entrant, NAME_COLUMNS);
    char points[16] = "";
    if (place >= 0)
        snprintf(points, sizeof points, "%d", entrant->points);
    panel_add(panel, ink_of(entrant->colour), "%3s %s%*s %3s  %-7s",
              place >= 0 ? PLACES[place] : "", name.text, text_padding(name.text, NAME_COLUMNS), "",
              points,
              entrant->kind != ENTRANT_GUEST || !cup->slots.path ? ""
              : !racer                                           ? "left"
              : cup_is_ready(cup, racer)                         ? "ready"
                                                                 : "waiting");
}

/* From 0. Equals share a place. */
static int place_in_cup(const struct field *field, const struct entrant *entrant)
{
    int ahead = 0;
    for (int i = 0; i < field->count; i++)
        ahead += field->entrants[i].points > entrant->points;
    return ahead;
}

/* Returns the seats that it has listed, a bit for each. */
static unsigned add_standings(struct panel *panel, const struct cup *cup, const struct field *field)
{
    unsigned listed = 0;
    for (int place = 0; place < field->count; place++)
        for (const struct entrant *entrant = field->entrants;
             entrant < field->entrants + field->count; entrant++) {
            if (place_in_cup(field, entrant) != place || entrant->kind == ENTRANT_GHOST)
                continue;
            add_row(panel, cup, entrant, place);
            listed |= (unsigned)(entrant->kind == ENTRANT_GUEST && !entrant->is_gone)
                      << entrant->colour;
        }
    return listed;
}

static void add_winner(struct panel *panel, const struct field *field)
{
    const struct entrant *best = field->entrants;
    int equals = 0;
    for (int i = 0; i < field->count; i++)
        if (place_in_cup(field, &field->entrants[i]) == 0) {
            best = &field->entrants[i];
            equals++;
        }
    if (equals != 1)
        panel_add_centred(panel, INK_LOGO, "THE CUP IS SHARED");
    else if (best->is_own)
        panel_add_centred(panel, INK_GOOD, "*** YOU WIN THE CUP! ***");
    else
        panel_add_centred(panel, INK_LOGO, "%s WINS THE CUP", name_of(best, NAME_COLUMNS).text);
}

void race_cards_add_lobby(struct panel *panel, const struct cup *cup, const struct field *field,
                          const char *title, micros_t now)
{
    int kind = cup->own.wanted_kind;
    if (field->is_over)
        add_winner(panel, field);
    else
        panel_add_centred(panel, INK_LOGO, "%s", title);
    unsigned listed = field->is_over ? add_standings(panel, cup, field) : 0;
    int guests = 0;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        const struct racer *racer = cup_racer(cup, seat);
        guests += racer != NULL;
        if (!racer || listed >> seat & 1)
            continue;
        struct entrant entrant = {
            .colour = seat, .visit = racer->visit, .is_own = seat == cup->seat};
        memcpy(entrant.name, racer->name, sizeof entrant.name);
        add_row(panel, cup, &entrant, -1);
    }
    if (guests <= LIVE_MOST_AUTOPILOTS && !field->is_over)
        panel_add(panel, INK_FAINT, "    and %d autopilot%s", LIVE_MOST_AUTOPILOTS + 1 - guests,
                  guests == LIVE_MOST_AUTOPILOTS ? "" : "s");
    panel_add_gap(panel);
    panel_add_centred(panel, INK_TEXT, "< %d rounds of %s >", LIVE_CUP_ROUNDS,
                      kind < GAME_COUNT ? games[kind].name : "both games");
    micros_t closes = cup_lobby_closes(cup);
    bool may_press = cup->seat >= 0 && !cup_is_ready(cup, &cup->own);
    if (closes < CLOCK_NEVER)
        panel_add_centred(panel, INK_ACCENT, "Starts within %d s%s",
                          (int)(clock_later(closes - now, 0) / SECONDS(1)) + 1,
                          may_press ? ": Enter if ready" : "");
    else if (may_press)
        panel_add_centred(panel, INK_ACCENT, "Enter %s",
                          field->is_over    ? "for a rematch"
                          : guests > 1      ? "when you are ready"
                          : cup->slots.path ? "to start, or wait for others"
                                            : "to start");
}
