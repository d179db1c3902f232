#include "hills/physics.h"

#include "hills/collide.h"

static const double GRAVITY = 0.22;
static const double DRAG = 0.01;

static const double CRATE_PULL =
    2; /* it falls faster than the cart, and so stays seated in a leap */
static const double GAS_SPIN = 0.01, TOP_SPIN = 1;
static const double BRAKE_SPIN = 0.012, REVERSE_SPIN = 0.1;
static const double ROLLING_TORQUE = 0.5;
static const double TORQUE_FELT = 0.15; /* by the cart: all of it would flip so short a cart */
static const double AIR_SPIN = 0.0019, FASTEST_AIR_SPIN = 0.14;
static const double SPRING_SAG_PX = 1.5, SPRING_TRAVEL_PX = 9;

/* What the pedals ask of one wheel during a tick. */
struct drive {
    double spin_gain, torque;
};

static struct drive choose_drive(const struct vehicle *vehicle, double spin, int pedal)
{
    if (pedal > 0)
        return (struct drive){min_real(GAS_SPIN, TOP_SPIN - spin), vehicle->motor_torque};
    if (pedal < 0)
        return (struct drive){
            max_real(spin > 0 ? -BRAKE_SPIN : -GAS_SPIN / 2, -REVERSE_SPIN - spin),
            vehicle->brake_torque};
    return (struct drive){-spin, ROLLING_TORQUE};
}

/* The wheel slides on a line fixed in the cart, on a spring, between two stops. */
static void add_axle(struct solver *solver, struct cart *cart, int which)
{
    struct rigid *body = &cart->parts[PART_CART];
    struct rigid *wheel = &cart->parts[PART_REAR_WHEEL + which];
    struct axle *axle = &cart->axles[which];
    struct vector local = rigid_to_local(body, wheel->position);
    struct vector across = vector_rotate((struct vector){1, 0}, body->rotation);
    struct vector down = {-across.y, across.x};
    double stretch = local.y - cart_vehicle(cart)->wheel_below_px;
    double astray = local.x - (which ? 1 : -1) * cart_vehicle(cart)->wheel_across_px;
    struct vector at = wheel->position;
    solver_add(solver, solver_row(ROW_SPRING, body, wheel, at, down, stretch - SPRING_SAG_PX),
               &axle->spring);
    if (fabs(stretch) > SPRING_TRAVEL_PX / 2)
        solver_add(solver,
                   solver_row(ROW_CONTACT, body, wheel, at,
                              vector_scale(down, stretch > 0 ? -1 : 1),
                              SPRING_TRAVEL_PX - fabs(stretch)),
                   &axle->stop);
    else
        axle->stop = 0;
    solver_add(solver, solver_row(ROW_JOINT, body, wheel, at, across, astray), &axle->line);
}

static void add_motor(struct solver *solver, struct cart *cart, struct rigid *earth, int which,
                      double spin, double torque)
{
    struct rigid *body = &cart->parts[PART_CART];
    double *impulse = &cart->axles[which].motor;
    if (cart->touches.wheel_on_ground[which])
        body->spin -= TORQUE_FELT * *impulse * body->inverse_inertia;
    struct row motor = {.kind = ROW_MOTOR,
                        .a = earth,
                        .b = &cart->parts[PART_REAR_WHEEL + which],
                        .lever_b = 1,
                        .gap = spin,
                        .limit = torque * SOLVER_STEP};
    solver_add(solver, motor, impulse);
}

/* Turns the whole cart about its centre of mass, with the crate if that is aboard. */
static void steer_in_air(struct cart *cart, int pedal)
{
    double turn = -pedal * AIR_SPIN;
    if (cart->parts[PART_CART].spin * -pedal > FASTEST_AIR_SPIN)
        return;
    int count = cart->touches.crate_on_cart ? PART_COUNT : PART_CRATE;
    struct vector moment = {0, 0};
    double mass = 0;
    for (int i = 0; i < count; i++) {
        moment = vector_add(moment,
                            vector_scale(cart->parts[i].position, 1 / cart->parts[i].inverse_mass));
        mass += 1 / cart->parts[i].inverse_mass;
    }
    for (int i = 0; i < count; i++) {
        struct rigid *part = &cart->parts[i];
        struct vector arm = vector_subtract(part->position, vector_scale(moment, 1 / mass));
        part->velocity = vector_add(part->velocity, (struct vector){-arm.y * turn, arm.x * turn});
        part->spin += i == PART_CART || i == PART_CRATE ? turn : 0;
    }
}

static void add_weather(struct cart *cart, double gravity)
{
    for (int i = 0; i < PART_COUNT; i++) {
        struct rigid *part = &cart->parts[i];
        part->velocity = vector_scale(part->velocity, 1 - DRAG * SOLVER_STEP);
        part->velocity.y += GRAVITY * gravity * (i == PART_CRATE ? CRATE_PULL : 1) * SOLVER_STEP;
    }
    cart->parts[PART_CART].spin *= 1 - DRAG * SOLVER_STEP;
    cart->parts[PART_CRATE].spin *= 1 - DRAG * SOLVER_STEP;
}

void physics_step(struct cart *cart, const struct grid *grid, struct handling handling,
                  buttons_t buttons)
{
    int pedal = buttons_across(buttons);
    if (pedal != 0 && cart_is_airborne(cart) && !cart->touches.hull_on_ground)
        steer_in_air(cart, pedal);
    double spins[CART_WHEELS];
    struct drive drives[CART_WHEELS];
    for (int i = 0; i < CART_WHEELS; i++) {
        spins[i] = cart->parts[PART_REAR_WHEEL + i].spin;
        drives[i] = choose_drive(cart_vehicle(cart), spins[i], pedal);
    }
    const struct outline outline = collide_outline(cart_vehicle(cart));
    struct touches touches = {0};
    for (int substep = 1; substep <= SOLVER_SUBSTEPS; substep++) {
        struct rigid earth = {.rotation = {1, 0}};
        struct solver solver;
        solver.count = 0;
        add_weather(cart, handling.gravity);
        for (int i = 0; i < CART_WHEELS; i++) {
            add_motor(&solver, cart, &earth, i,
                      spins[i] + drives[i].spin_gain * substep * SOLVER_STEP, drives[i].torque);
            add_axle(&solver, cart, i);
        }
        collide_cart(&(struct collision){&solver, grid, &outline, &earth, &touches}, cart,
                     handling.grip);
        solver_finish(&solver, cart->parts, PART_COUNT);
    }
    cart->touches = touches;
}
