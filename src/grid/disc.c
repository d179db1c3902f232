#include "grid/disc.h"

enum { MOST_SAMPLES = 2 * (DISC_MOST_RADIUS_PX + DISC_MARGIN_PX) + 2 };

static const double SAME_TOUCH_COSINE = 0.85;  /* samples within 32° belong to one touch */
static const double OTHER_TOUCH_COSINE = 0.75; /* and only those past 41° to another */
static const double CORNER_SLACK_PX = 0.5;     /* how far a sharp corner may enter the rim */

/* One column's nearest ground, seen from the disc's centre. */
struct sample {
    struct vector direction;
    double distance_px;
};

/* How far down (or, if negative, up) the nearest ground in a column is, if within reach. */
static bool nearest_in_column(const struct grid *grid, int x, double y, double reach_px,
                              double *offset_px)
{
    int row = floor_int(y);
    int limit = floor_int(y + reach_px) + 1;
    int solid = grid_run_end(grid, x, floor_int(y - reach_px), limit, MATERIAL_EMPTY);
    bool found = solid < limit;
    *offset_px = reach_px;
    while (solid <= row) {
        int end = grid_run_end(grid, x, solid, row + 1, grid_at(grid, x, solid));
        *offset_px = min_real(end - y, 0);
        solid = grid_run_end(grid, x, end, limit, MATERIAL_EMPTY);
    }
    if (solid < limit && solid - y <= fabs(*offset_px))
        *offset_px = solid - y;
    return found;
}

static int take_samples(const struct grid *grid, struct vector centre, double reach_px,
                        struct sample *samples)
{
    int count = 0;
    int last = floor_int(centre.x + reach_px);
    for (int x = floor_int(centre.x - reach_px); x <= last; x++) {
        struct vector offset = {x + 0.5 - centre.x, grid_sky_end(grid, x) - centre.y};
        if (offset.y > 0 && vector_dot(offset, offset) >= reach_px * reach_px)
            continue;
        if (!nearest_in_column(grid, x, centre.y, reach_px, &offset.y) ||
            vector_dot(offset, offset) >= reach_px * reach_px)
            continue;
        double distance_px = vector_length(offset);
        samples[count++] = (struct sample){
            distance_px > 0.6 ? vector_scale(offset, 1 / distance_px) : (struct vector){0, 1},
            distance_px,
        };
    }
    return count;
}

/* Blends the samples around the nearest one into a touch and removes them. The nearer a sample,
 * the more it weighs, so that the normal turns smoothly as the disc rolls over single pixels. */
static struct touch take_touch(struct sample *samples, int *count, double radius_px)
{
    struct sample nearest = samples[0];
    for (int i = 1; i < *count; i++)
        if (samples[i].distance_px < nearest.distance_px)
            nearest = samples[i];
    struct vector direction = {0, 0};
    struct vector place = {0, 0};
    double total = 0;
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        double cosine = vector_dot(samples[i].direction, nearest.direction);
        if (cosine < OTHER_TOUCH_COSINE)
            samples[kept++] = samples[i];
        if (cosine < SAME_TOUCH_COSINE)
            continue;
        double depth = radius_px + DISC_MARGIN_PX - samples[i].distance_px + 1e-6;
        struct vector pull = vector_scale(samples[i].direction, depth * depth);
        direction = vector_add(direction, pull);
        place = vector_add(place, vector_scale(pull, samples[i].distance_px));
        total += depth * depth;
    }
    *count = kept;
    direction = vector_scale(direction, 1 / vector_length(direction));
    double distance_px =
        min_real(vector_dot(place, direction) / total, nearest.distance_px + CORNER_SLACK_PX);
    return (struct touch){vector_scale(direction, -1), distance_px - radius_px};
}

int disc_probe(const struct grid *grid, struct vector centre, double radius_px,
               struct touch touches[DISC_MOST_TOUCHES])
{
    struct sample samples[MOST_SAMPLES];
    int left = take_samples(grid, centre, radius_px + DISC_MARGIN_PX, samples);
    int count = 0;
    while (left > 0 && count < DISC_MOST_TOUCHES)
        touches[count++] = take_touch(samples, &left, radius_px);
    return count;
}
