/* Rigid bodies held by soft constraints, solved by warm-started impulses. Lengths are in pixels
 * and time in ticks. A substep adds its constraints afresh and then calls solver_finish(). */
#ifndef TUMBLEDOWN_HILLS_SOLVER_H
#define TUMBLEDOWN_HILLS_SOLVER_H

#include "base/maths.h"

enum { SOLVER_SUBSTEPS = 4, SOLVER_MOST_ROWS = 80 };

#define SOLVER_STEP (1.0 / SOLVER_SUBSTEPS)
#define SOLVER_UNLIMITED 1e9

struct rigid {
    struct vector position, velocity;
    struct rotation rotation;
    double spin;
    double inverse_mass, inverse_inertia; /* both 0 for the ground */
};

enum row_kind {
    ROW_JOINT,    /* keeps `gap` at zero */
    ROW_SPRING,   /* pulls `gap` towards zero */
    ROW_CONTACT,  /* keeps `gap` from going below zero */
    ROW_FRICTION, /* limited to `limit` times the impulse of the row before it */
    ROW_MOTOR,    /* drives the speed to `gap`, with an impulse of at most `limit` */
};

/* One constraint on the speed  axis·(vb − va) + lever_b·ωb − lever_a·ωa. */
struct row {
    enum row_kind kind;
    struct rigid *a, *b;
    struct vector axis;
    double lever_a, lever_b;
    double gap, limit;
    double *impulse; /* kept by the caller from one substep to the next */
    double mass;
};

struct solver {
    int count;
    struct row rows[SOLVER_MOST_ROWS];
};

/* A row along `axis`, acting at `point`. */
struct row solver_row(enum row_kind kind, struct rigid *a, struct rigid *b, struct vector point,
                      struct vector axis, double gap);
void solver_add(struct solver *solver, struct row row, double *impulse);
/* Adds a contact row and its friction. `impulses` holds two. */
void solver_add_contact(struct solver *solver, struct row contact, struct vector point,
                        double friction, double *impulses);
/* Solves the rows and moves the bodies on by one substep. */
void solver_finish(struct solver *solver, struct rigid *bodies, int body_count);

static inline struct vector rigid_to_world(const struct rigid *body, struct vector local)
{
    return vector_add(body->position, vector_rotate(local, body->rotation));
}

static inline struct vector rigid_to_local(const struct rigid *body, struct vector world)
{
    return vector_unrotate(vector_subtract(world, body->position), body->rotation);
}

#endif
