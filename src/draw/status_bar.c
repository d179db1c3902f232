#include "draw/status_bar.h"

#include "base/text.h"
#include "draw/hills_ground.h"
#include "draw/ink.h"

#include <string.h>

enum { WIDE_COLUMNS = 72, LOW_BONUS = 1000, LOW_FUEL = SCENE_FULL / 4 };

static const char *const news_texts[NEWS_COUNT] = {
    [NEWS_NONE] = "",
    [NEWS_HIT] = "OUCH!",
    [NEWS_FELL] = "TOO FAR TO FALL",
    [NEWS_TIME_UP] = "OUT OF TIME",
    [NEWS_EXTRA_LIFE] = "EXTRA LIFE!",
    [NEWS_CRATE_LOST] = "CRATE LOST",
    [NEWS_WEDGED] = "WEDGED",
    [NEWS_NO_FUEL] = "OUT OF FUEL",
    [NEWS_FLYING] = "FLYING!!",
    [NEWS_AIR_TIME] = "AIR TIME",
    [NEWS_WHEELIE] = "WHEELIE",
    [NEWS_FLIP] = "FLIP!",
    [NEWS_CATCH] = "NICE CATCH",
    [NEWS_CHECKPOINT] = "CHECKPOINT",
    [NEWS_CLEARED] = "STAGE CLEAR!",
};

const char *status_bar_news(enum news news)
{
    return news_texts[news];
}

static void clear_row(struct picture *picture, int row)
{
    picture_fill(picture, (struct box){0, 2 * row, picture->columns, 2}, INK_BLACK);
}

/* Each of these returns the column for the next. */
static int put_number(struct picture *picture, int column, const char *label, ink_t ink, int number,
                      int digits, const char *unit)
{
    char text[32];
    snprintf(text, sizeof text, "%d%s", number, unit);
    column = picture_text(picture, (struct point){column, 0}, INK_FAINT, INK_BLACK, label);
    int end = picture_text(picture, (struct point){column, 0}, ink, INK_BLACK, text);
    return max_int(end, column + digits) + 1 + (picture->columns >= WIDE_COLUMNS);
}

static int put_gauge(struct picture *picture, int column, const char *label, ink_t ink, int level,
                     int width)
{
    column = picture_text(picture, (struct point){column, 0}, INK_FAINT, INK_BLACK, label);
    int full = (clamp_int(level, 0, SCENE_FULL) * width + SCENE_FULL * 3 / 4) / SCENE_FULL;
    picture_fill(picture, (struct box){column, 0, width, 2}, INK_TRACK);
    picture_fill(picture, (struct box){column, 0, full, 2}, ink);
    return column + width + 1 + (picture->columns >= WIDE_COLUMNS);
}

static int draw_girders_numbers(struct picture *picture, const struct status *status,
                                struct status_extras extras)
{
    int column = put_number(picture, 1, "SCORE ", INK_TEXT, status->score, 6, "");
    column = put_number(picture, column, "LIVES ", status->lives <= 1 ? INK_WARNING : INK_TEXT,
                        status->lives, 1, "");
    column =
        put_number(picture, column, "BONUS ", status->bonus <= LOW_BONUS ? INK_WARNING : INK_ACCENT,
                   status->bonus, 4, "");
    if (picture->columns >= WIDE_COLUMNS)
        column = put_number(picture, column, "BEST ", INK_TEXT,
                            max_int(extras.best_score, status->score), 6, "");
    return column;
}

static int draw_hills_numbers(struct picture *picture, const struct shot *shot,
                              struct status_extras extras)
{
    const struct status *status = &shot->scene->status;
    bool is_wide = picture->columns >= WIDE_COLUMNS;
    int best_px = max_int(shot->best_px, status->distance_px);
    int column =
        put_number(picture, 1, "", INK_ACCENT, status->distance_px / SCENE_PX_PER_METRE, 6, " m");
    column = put_number(picture, column, "BEST ", INK_TEXT, best_px / SCENE_PX_PER_METRE,
                        is_wide ? 6 : 5, " m");
    if (is_wide)
        column = put_number(picture, column, "SCORE ", INK_TEXT, status->score, 6, "");
    column = put_gauge(picture, column, "FUEL ", status->fuel <= LOW_FUEL ? INK_WARNING : INK_GOOD,
                       status->fuel, is_wide ? 10 : 6);
    return put_gauge(picture, column, "GAS ", INK_ACCENT, extras.throttle, is_wide ? 5 : 4);
}

static void call_out(struct picture *picture, const struct shot *shot)
{
    const struct status *status = &shot->scene->status;
    bool is_low = shot->backdrop->game == GAME_HILLS && status->fuel <= LOW_FUEL;
    if ((status->news == NEWS_NONE && !is_low) || scene_is_over(shot->scene))
        return;
    char text[48];
    const char *news = status->news == NEWS_NONE ? "LOW FUEL" : news_texts[status->news];
    if (status->news_points > 0)
        snprintf(text, sizeof text, " %s +%d ", news, status->news_points);
    else
        snprintf(text, sizeof text, " %s ", news);
    bool is_bad = status->phase == PHASE_LOSING || status->news == NEWS_NONE;
    picture_text(picture,
                 (struct point){(picture->columns - text_length(text)) / 2, shot->area.y + 1},
                 INK_BLACK, is_bad ? INK_WARNING : INK_ACCENT, text);
}

void status_bar_draw(struct picture *picture, const struct shot *shot, struct status_extras extras)
{
    const struct status *status = &shot->scene->status;
    clear_row(picture, 0);
    int column = shot->backdrop->game == GAME_HILLS ? draw_hills_numbers(picture, shot, extras)
                                                    : draw_girders_numbers(picture, status, extras);
    const char *title = extras.title;
    if (!shot->backdrop->stage)
        title =
            hills_themes[floor_modulo(hills_theme_at(status, status->focus.x), HILLS_THEME_COUNT)]
                .name;
    int start = picture->columns - 1 - text_length(title);
    if (start >= column || picture->columns - column > 12)
        picture_text(picture, (struct point){max_int(start, column), 0}, INK_FAINT, INK_BLACK,
                     title);
    call_out(picture, shot);
}

void status_bar_hints(struct picture *picture, const char *hints)
{
    struct point at = {1, picture->rows - 1};
    clear_row(picture, at.y);
    const char *last = hints;
    for (const char *bar = strchr(hints, '|'); bar && bar[1]; bar = strchr(bar + 1, '|'))
        last = bar + 1;
    for (const char *hint = hints; *hint; hint += strcspn(hint, "|") + 1) {
        char text[64];
        snprintf(text, sizeof text, "%.*s", (int)strcspn(hint, "|"), hint);
        if (hint != last && at.x + text_length(text) + 2 + text_length(last) > picture->columns)
            continue;
        int end = picture_text(picture, at, INK_FAINT, INK_BLACK, text);
        text[strcspn(text, " ")] = '\0';
        picture_text(picture, at, INK_TEXT, INK_BLACK, text);
        at.x = end + 2;
    }
}

void status_bar_notice(struct picture *picture, int row, ink_t ink, const char *text)
{
    clear_row(picture, row);
    picture_text(picture, (struct point){1, row}, ink, INK_BLACK, text);
}
