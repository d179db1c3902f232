#include "draw/status_bar.h"

#include "base/text.h"

#include "draw/ink.h"

#include <string.h>

enum { WIDE_COLUMNS = 72, LEAST_TITLE_COLUMNS = 13 };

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
    [NEWS_STUCK] = "STUCK! BRAKE TO BACK OUT",
};

const char *status_bar_news(enum news news)
{
    return news_texts[news];
}

static void clear_row(struct picture *picture, int row)
{
    picture_fill(picture, (struct box){0, 2 * row, picture->columns, 2}, INK_BLACK);
}

struct status_bar status_bar_begin(struct picture *picture)
{
    clear_row(picture, 0);
    return (struct status_bar){picture, 1, picture->columns >= WIDE_COLUMNS};
}

/* To the nearest half cell, so that a narrow gauge still shows each notch. */
static void fill_gauge(struct picture *picture, int column, int width, struct gauge_level level)
{
    int halves =
        (clamp_int(level.part, 0, SCENE_FULL) * 2 * width + SCENE_FULL * 3 / 4) / SCENE_FULL;
    picture_fill(picture, (struct box){column, 0, halves / 2, 2}, level.ink);
    picture_fill(picture, (struct box){column + halves / 2, 1, halves % 2, 1}, level.ink);
}

void status_bar_number(struct status_bar *bar, const char *label, ink_t ink, int number, int digits,
                       const char *unit)
{
    char text[32];
    snprintf(text, sizeof text, "%d%s", number, unit);
    int column =
        picture_text(bar->picture, (struct point){bar->column, 0}, INK_FAINT, INK_BLACK, label);
    int end = picture_text(bar->picture, (struct point){column, 0}, ink, INK_BLACK, text);
    bar->column = max_int(end, column + digits) + 1 + bar->is_wide;
}

void status_bar_gauge(struct status_bar *bar, const char *label, int width,
                      struct gauge_level level, struct gauge_level behind)
{
    int column =
        picture_text(bar->picture, (struct point){bar->column, 0}, INK_FAINT, INK_BLACK, label);
    picture_fill(bar->picture, (struct box){column, 0, width, 2}, INK_TRACK);
    fill_gauge(bar->picture, column, width, behind);
    fill_gauge(bar->picture, column, width, level);
    bar->column = column + width + 1 + bar->is_wide;
}

void status_bar_title(const struct status_bar *bar, const char *title)
{
    int start = bar->picture->columns - 1 - text_columns(title);
    if (start >= bar->column || bar->picture->columns - bar->column >= LEAST_TITLE_COLUMNS)
        picture_text(bar->picture, (struct point){max_int(start, bar->column), 0}, INK_FAINT,
                     INK_BLACK, title);
}

void status_bar_call_out(struct picture *picture, const struct shot *shot, const char *warning)
{
    const struct status *status = &shot->scene->status;
    if ((status->news == NEWS_NONE && !warning) || scene_is_over(shot->scene))
        return;
    char text[48];
    const char *news = status->news == NEWS_NONE ? warning : news_texts[status->news];
    bool is_count = status->news == NEWS_STUCK;
    if (status->news_points > 0)
        snprintf(text, sizeof text, " %s %s%d ", news, is_count ? " " : "+", status->news_points);
    else
        snprintf(text, sizeof text, " %s ", news);
    bool is_bad = status->phase == PHASE_LOSING || status->news == NEWS_NONE || is_count;
    picture_text(picture,
                 (struct point){(picture->columns - text_columns(text)) / 2, shot->area.y + 1},
                 INK_BLACK, is_bad ? INK_WARNING : INK_ACCENT, text);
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
        if (hint != last && at.x + text_columns(text) + 2 + text_columns(last) > picture->columns)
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
