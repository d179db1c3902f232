#include "hills/solver.h"

/* A spring of frequency ω and damping ζ, stepped implicitly by h, becomes an impulse
 *     −mass·(a₂ / (1 + a₂))·(speed + gap·ω / a₁) − total / (1 + a₂),
 * where a₁ = 2ζ + hω and a₂ = hω·a₁. */
struct softness {
    double bias_rate, mass_scale, impulse_scale;
};

#define OMEGA(hertz) (2 * MATHS_PI * (hertz) / 60)
#define A1(hertz, damping) (2 * (damping) + SOLVER_STEP * OMEGA(hertz))
#define A2(hertz, damping) (SOLVER_STEP * OMEGA(hertz) * A1(hertz, damping))
#define SOFTNESS(hertz, damping)                                                                   \
    {                                                                                              \
        OMEGA(hertz) / A1(hertz, damping), A2(hertz, damping) / (1 + A2(hertz, damping)),          \
            1 / (1 + A2(hertz, damping))                                                           \
    }

static const struct softness CONTACT = SOFTNESS(30, 10);
static const struct softness JOINT = SOFTNESS(60, 2);
static const struct softness SPRING = SOFTNESS(5, 0.7);
static const struct softness RIGID = {0, 1, 0};
static const double FASTEST_PUSH_OUT = 2;

struct row solver_row(enum row_kind kind, struct rigid *a, struct rigid *b, struct vector point,
                      struct vector axis, double gap)
{
    return (struct row){
        .kind = kind,
        .a = a,
        .b = b,
        .axis = axis,
        .lever_a = vector_cross(vector_subtract(point, a->position), axis),
        .lever_b = vector_cross(vector_subtract(point, b->position), axis),
        .gap = gap,
    };
}

static inline void push(const struct row *row, double impulse)
{
    struct rigid *a = row->a;
    struct rigid *b = row->b;
    a->velocity = vector_subtract(a->velocity, vector_scale(row->axis, impulse * a->inverse_mass));
    a->spin -= row->lever_a * impulse * a->inverse_inertia;
    b->velocity = vector_add(b->velocity, vector_scale(row->axis, impulse * b->inverse_mass));
    b->spin += row->lever_b * impulse * b->inverse_inertia;
}

void solver_add(struct solver *solver, struct row row, double *impulse)
{
    row.impulse = impulse;
    row.mass = 1 / ((row.a->inverse_mass + row.b->inverse_mass) * vector_dot(row.axis, row.axis) +
                    row.a->inverse_inertia * row.lever_a * row.lever_a +
                    row.b->inverse_inertia * row.lever_b * row.lever_b);
    solver->rows[solver->count++] = row;
    push(&row, *impulse);
}

void solver_add_contact(struct solver *solver, struct row contact, struct vector point,
                        double friction, double *impulses)
{
    struct vector along = {-contact.axis.y, contact.axis.x};
    struct row slide = solver_row(ROW_FRICTION, contact.a, contact.b, point, along, 0);
    slide.limit = friction;
    solver_add(solver, contact, &impulses[0]);
    solver_add(solver, slide, &impulses[1]);
}

static inline double speed_of(const struct row *row)
{
    return vector_dot(row->axis, vector_subtract(row->b->velocity, row->a->velocity)) +
           row->lever_b * row->b->spin - row->lever_a * row->a->spin;
}

/* The relaxing pass leaves out the push that closes gaps, so that the push adds no energy. */
static void solve(const struct row *row, bool relaxing)
{
    struct softness soft = RIGID;
    double bias = 0;
    double least = -SOLVER_UNLIMITED;
    double most = SOLVER_UNLIMITED;
    switch (row->kind) {
    case ROW_JOINT:
    case ROW_SPRING:
        soft = row->kind == ROW_SPRING ? SPRING : relaxing ? RIGID : JOINT;
        bias = soft.bias_rate * row->gap;
        break;
    case ROW_CONTACT:
        soft = row->gap > 0 || relaxing ? RIGID : CONTACT;
        bias = row->gap > 0 ? row->gap / SOLVER_STEP
                            : max_real(soft.bias_rate * row->gap, -FASTEST_PUSH_OUT);
        least = 0;
        break;
    case ROW_FRICTION:
    case ROW_MOTOR:
        bias = -row->gap;
        most = row->kind == ROW_MOTOR ? row->limit : row->limit * *row[-1].impulse;
        least = -most;
        break;
    }
    double before = *row->impulse;
    double change =
        -row->mass * soft.mass_scale * (speed_of(row) + bias) - soft.impulse_scale * before;
    *row->impulse = clamp_real(before + change, least, most);
    push(row, *row->impulse - before);
}

void solver_finish(struct solver *solver, struct rigid *bodies, int body_count)
{
    for (int i = 0; i < solver->count; i++)
        solve(&solver->rows[i], false);
    for (int i = 0; i < body_count; i++) {
        struct rigid *body = &bodies[i];
        body->position = vector_add(body->position, vector_scale(body->velocity, SOLVER_STEP));
        body->rotation = rotation_turn(body->rotation, body->spin * SOLVER_STEP);
    }
    for (int i = 0; i < solver->count; i++)
        if (solver->rows[i].kind <= ROW_CONTACT)
            solver->rows[i].gap += speed_of(&solver->rows[i]) * SOLVER_STEP;
    for (int i = 0; i < solver->count; i++)
        solve(&solver->rows[i], true);
}
