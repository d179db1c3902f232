#include "draw/panel.h"

#include "base/text.h"
#include "draw/ink.h"

#include <stdarg.h>
#include <string.h>

enum { MARGIN_COLUMNS = 2 };

__attribute__((format(printf, 4, 0))) static void
add_line(struct panel *panel, ink_t ink, bool is_centred, const char *format, va_list arguments)
{
    if (panel->count == PANEL_MOST_LINES)
        return;
    struct panel_line *line = &panel->lines[panel->count++];
    line->ink = ink;
    line->is_centred = is_centred;
    vsnprintf(line->text, sizeof line->text, format, arguments);
}

void panel_add(struct panel *panel, ink_t ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(panel, ink, false, format, arguments);
    va_end(arguments);
}

void panel_add_centred(struct panel *panel, ink_t ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(panel, ink, true, format, arguments);
    va_end(arguments);
}

void panel_add_gap(struct panel *panel)
{
    panel_add(panel, INK_TEXT, "%s", "");
}

void panel_add_wrapped(struct panel *panel, ink_t ink, const char *text, int columns)
{
    while (*text) {
        const char *end = text;
        const char *space = NULL;
        struct text_cluster cluster;
        int used = 0;
        for (const char *next = text; text_next_cluster(&next, &cluster); end = next) {
            used += cluster.columns;
            if (end > text && (used > columns || next - text >= PANEL_LINE_CAPACITY))
                break;
            space = *next == ' ' ? next : space;
        }
        end = *end && space ? space : end;
        panel_add(panel, ink, "%.*s", (int)(end - text), text);
        text = end + strspn(end, " ");
    }
}

void panel_draw(const struct panel *panel, struct picture *picture, struct box area,
                enum panel_place place)
{
    bool keeps_gaps = panel->count <= area.height;
    int width = 0;
    int rows = 0;
    for (int i = 0; i < panel->count; i++) {
        width = max_int(width, text_columns(panel->lines[i].text));
        rows += keeps_gaps || panel->lines[i].text[0];
    }
    int border = rows + 2 <= area.height;
    struct point at = {area.x + max_int(0, (area.width - width) / 2),
                       area.y +
                           max_int(border, (area.height - rows) / (place == PANEL_HIGH ? 8 : 2))};
    struct box box = {at.x - MARGIN_COLUMNS, 2 * (at.y - border), width + 2 * MARGIN_COLUMNS,
                      2 * (rows + 2 * border)};
    picture_fill(picture, box, INK_PANEL);
    picture_fill(picture, (struct box){box.x, box.y, box.width, border}, INK_FAINT);
    picture_fill(picture, (struct box){box.x, box.y + box.height - 1, box.width, border},
                 INK_FAINT);
    for (int i = 0; i < panel->count; i++) {
        const struct panel_line *line = &panel->lines[i];
        int indent = line->is_centred
                         ? max_int(0, min_int(width, area.width) - text_columns(line->text)) / 2
                         : 0;
        picture_text(picture, (struct point){at.x + indent, at.y}, line->ink, INK_PANEL,
                     line->text);
        at.y += keeps_gaps || line->text[0];
    }
}
