#include "draw/chart.h"

#include "base/colour.h"

#include <string.h>

enum {
    LETTER_WIDTH_PX = 3,
    LETTER_HEIGHT_PX = 5,
    THING_PX = 6,
    RING_PX = 9, /* around a break */
    MOST_LABELLED = 16,
    WIDE_PX = 1500, /* in so wide a picture everything is drawn twice the size */
    DIM = 0x3F3F3F, /* what is left of scenery's bits, once it is a quarter as bright */
};

/* A to Z, each five rows of three bits: an octal digit a row. */
static const uint16_t letters[] = {
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
    011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655,
    034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247,
};

struct chart {
    struct image image;
    int dot_px;
    struct box labels[PAINT_COUNT * MOST_LABELLED + 1];
    int label_count;
};

static void draw_dot(struct chart *chart, struct point at, uint32_t rgb)
{
    image_fill(&chart->image, (struct box){at.x, at.y, chart->dot_px, chart->dot_px}, rgb);
}

/* Raises a label until it is clear of the others, if there is room. */
static struct box place_label(struct chart *chart, struct box box)
{
    for (int i = 0; i < chart->label_count; i++)
        if (box_overlaps(box_grow(box, 1), chart->labels[i]) &&
            chart->labels[i].y > box.height + 1) {
            box.y = chart->labels[i].y - box.height - 1;
            i = -1;
        }
    return chart->labels[chart->label_count++] = box;
}

/* The first word, centred above a point and moved into the picture. */
static void draw_label(struct chart *chart, struct point above, const char *text, uint32_t rgb)
{
    int dot = chart->dot_px;
    int length = (int)strcspn(text, " ");
    struct box box = {0, 0, (length * (LETTER_WIDTH_PX + 1) - 1) * dot, LETTER_HEIGHT_PX * dot};
    box.x = clamp_int(above.x - box.width / 2, 1, chart->image.width - box.width - 1);
    box.y = max_int(above.y - box.height - 1, 1);
    box = place_label(chart, box);
    image_fill(&chart->image, box_grow(box, 1), 0);
    for (int i = 0; i < length; i++)
        for (int bit = 0; bit < LETTER_WIDTH_PX * LETTER_HEIGHT_PX; bit++) {
            int shape = text[i] >= 'a' && text[i] <= 'z' ? letters[text[i] - 'a'] : 0700;
            if (shape >> (LETTER_WIDTH_PX * LETTER_HEIGHT_PX - 1 - bit) & 1)
                draw_dot(chart,
                         (struct point){
                             box.x + (i * (LETTER_WIDTH_PX + 1) + bit % LETTER_WIDTH_PX) * dot,
                             box.y + bit / LETTER_WIDTH_PX * dot},
                         rgb);
        }
}

static void draw_materials(struct chart *chart, const struct stage *stage)
{
    uint32_t colours[UINT8_MAX + 1] = {[MATERIAL_LADDER_TOP] = CHART_LADDER_TOP};
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        colours[legend[paint].material] =
            legend_is_thing((enum paint)paint) ? 0 : legend[paint].rgb;
    for (int y = 0; y < chart->image.height; y++)
        for (int x = 0; x < chart->image.width; x++) {
            uint32_t rgb = colours[grid_at(&stage->grid, x, y)];
            uint8_t scenery = rgb ? 0 : stage_scenery_at(stage, x, y);
            image_row(&chart->image, y)[x] = scenery ? colour_from_xterm(scenery) >> 2 & DIM : rgb;
        }
}

static void draw_things(struct chart *chart, enum paint paint, const struct point_list *places)
{
    int size = THING_PX * chart->dot_px;
    for (int i = 0; i < places->count && legend_is_thing(paint); i++) {
        struct point at = places->items[i];
        struct box box = {at.x - size / 2, at.y - size / 2, size, size};
        image_fill(&chart->image, box_grow(box, 1), CHART_TRAIL);
        image_fill(&chart->image, box, legend[paint].rgb);
        if (places->count <= MOST_LABELLED && paint != PAINT_COIN)
            draw_label(chart, (struct point){at.x, box.y - 2}, legend[paint].name, CHART_TRAIL);
    }
}

static void draw_line(struct chart *chart, struct point from, struct point to, uint32_t rgb)
{
    int steps = max_int(max_int(abs(to.x - from.x), abs(to.y - from.y)), 1);
    for (int i = 0; i <= steps; i++)
        draw_dot(chart,
                 (struct point){from.x + (int)((int64_t)(to.x - from.x) * i / steps),
                                from.y + (int)((int64_t)(to.y - from.y) * i / steps)},
                 rgb);
}

static void draw_break(struct chart *chart, struct point from, struct point to)
{
    struct box box =
        box_grow(box_join((struct box){from.x, from.y, 1, 1}, (struct box){to.x, to.y, 1, 1}),
                 RING_PX * chart->dot_px * chart->dot_px);
    for (int inset = 0; inset < 2; inset++, box = box_grow(box, -1)) {
        struct point corners[] = {{box.x, box.y},
                                  {box.x + box.width, box.y},
                                  {box.x + box.width, box.y + box.height},
                                  {box.x, box.y + box.height}};
        for (int i = 0; i < 4; i++)
            draw_line(chart, corners[i], corners[(i + 1) % 4], CHART_BREAK);
    }
    draw_line(chart, from, to, CHART_BREAK);
    draw_label(chart, (struct point){box_centre(box).x, box.y - 3}, "break", CHART_BREAK);
}

struct image chart_draw(const struct stage *stage, const struct verdict *verdict)
{
    struct chart chart = {.image = image_make(stage->grid.right, stage->grid.height),
                          .dot_px = stage->grid.right >= WIDE_PX ? 2 : 1};
    draw_materials(&chart, stage);
    for (const struct point *at = verdict->reach.items;
         at && at < verdict->reach.items + verdict->reach.count; at++)
        draw_dot(&chart, (struct point){at->x, at->y - 1}, CHART_REACH);
    for (int i = 1; i < verdict->trail.count; i++)
        draw_line(&chart, verdict->trail.items[i - 1], verdict->trail.items[i], CHART_TRAIL);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        draw_things(&chart, (enum paint)paint, &verdict->things[paint]);
    if (verdict->has_break)
        draw_break(&chart, verdict->break_from, verdict->break_to);
    return chart.image;
}
