/* Random numbers that are the same on every machine. Compilers evaluate arguments in different orders, so each place
   that asks has a sequence of its own. */
#include <math.h>

static inline uint32_t next_bits(uint32_t *state) {
    uint32_t bits = *state += 0x9e3779b9;
    bits = (bits ^ bits >> 16) * 0x85ebca6b;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35;
    return bits ^ bits >> 16;
}

/* While this is set, one number in twelve is of a kind that CPUs treat differently. */
static int is_extreme;

static inline float scaled(uint32_t bits, float low, float high) {
    static const float extremes[] = {NAN, -NAN, INFINITY, -INFINITY, 3e38f, -3e9f, 3e9f, 1e-42f, -0.f, 0, 70000};
    if (is_extreme && bits % 12 == 0) return extremes[bits / 12 % COUNT(extremes)];
    return low + (high - low) * ((bits >> 8) / 16777216.f);
}

#define BITS ({ static uint32_t state = __COUNTER__ * 0x01000193u; next_bits(&state); })
#define BELOW(limit) ((int)(BITS % (limit)))
#define ONE_IN(count) (BELOW(count) == 0)
#define ONE_OF(...) ({ const GLenum choices[] = {__VA_ARGS__}; choices[BELOW(COUNT(choices))]; })
#define BETWEEN(low, high) scaled(BITS, low, high)
#define VECTOR(low, high) ((GLfloat[]){BETWEEN(low, high), BETWEEN(low, high), BETWEEN(low, high), BETWEEN(low, high)})
#define COLOR VECTOR(0, 1)
#define SOMETIMES(capability) (ONE_IN(2) ? glEnable(capability) : (void)0)

/* Enough bytes for any image that a scene gives. */
static const void *noise(void) {
    static uint32_t words[1 << 15];
    if (!words[0])
        for (size_t i = 0; i < COUNT(words); i++) words[i] = BITS;
    return words + BELOW(COUNT(words) / 2);
}
