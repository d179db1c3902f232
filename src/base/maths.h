/* Small maths. Only operations that IEEE 754 defines exactly are used, so that a run gives the
 * same result under every compiler and C library. y points down, so angles turn clockwise. */
#ifndef TUMBLEDOWN_BASE_MATHS_H
#define TUMBLEDOWN_BASE_MATHS_H

#include <math.h>
#include <stdbool.h>

#define MATHS_PI 3.14159265358979323846

struct point {
    int x, y;
};

struct box {
    int x, y, width, height;
};

struct vector {
    double x, y;
};

struct rotation {
    double cosine, sine;
};

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}

/* For a positive divisor. */
static inline int floor_divide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int floor_modulo(int value, int divisor)
{
    return value - floor_divide(value, divisor) * divisor;
}

static inline int floor_int(double value)
{
    int whole = (int)value;
    return whole - (value < whole);
}

static inline int round_int(double value)
{
    return floor_int(value + 0.5);
}

static inline double min_real(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_real(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp_real(double value, double least, double most)
{
    return max_real(least, min_real(value, most));
}

static inline struct point box_centre(struct box box)
{
    return (struct point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline bool box_holds(struct box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/* The least box around both. One with no width counts as none. */
static inline struct box box_join(struct box a, struct box b)
{
    if (a.width == 0)
        return b;
    int x = min_int(a.x, b.x);
    int y = min_int(a.y, b.y);
    return (struct box){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                        max_int(a.y + a.height, b.y + b.height) - y};
}

static inline struct box box_grow(struct box box, int margin)
{
    return (struct box){box.x - margin, box.y - margin, box.width + 2 * margin,
                        box.height + 2 * margin};
}

static inline bool box_overlaps(struct box a, struct box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline struct vector vector_add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y};
}

static inline struct vector vector_subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y};
}

static inline struct vector vector_scale(struct vector a, double factor)
{
    return (struct vector){a.x * factor, a.y * factor};
}

static inline double vector_dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vector_cross(struct vector a, struct vector b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vector_length(struct vector a)
{
    return sqrt(vector_dot(a, a));
}

static inline struct vector vector_rotate(struct vector a, struct rotation by)
{
    return (struct vector){by.cosine * a.x - by.sine * a.y, by.sine * a.x + by.cosine * a.y};
}

static inline struct vector vector_unrotate(struct vector a, struct rotation by)
{
    return vector_rotate(a, (struct rotation){by.cosine, -by.sine});
}

/* Turns by a small angle. t + t³/3 stands in for tan t, and normalising does the rest. */
static inline struct rotation rotation_turn(struct rotation from, double radians)
{
    double tangent = radians + radians * radians * radians / 3;
    struct vector turned = vector_rotate((struct vector){1, tangent}, from);
    turned = vector_scale(turned, 1 / vector_length(turned));
    return (struct rotation){turned.x, turned.y};
}

/* (1 − cos πt) / 2 for t from 0 to 1, by the series of sin π(t − ½). Good to 2e-6. */
static inline double cosine_ease(double t)
{
    double angle = MATHS_PI * (t - 0.5);
    double square = angle * angle;
    double sine =
        angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
    return 0.5 + sine / 2;
}

#endif
