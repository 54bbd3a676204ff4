#include "core/base/trig.h"

#include <stdint.h>

#define PI 3.14159265358979323846

double sin_degrees(double degrees) {
    double angle = degrees - 360 * floor((degrees + 90) / 360); // -90 to 270
    if (angle > 90)
        angle = 180 - angle;
    if (fabs(angle) == 90)
        return angle / 90;
    const double radians = angle * (PI / 180);
    double series = 1; // Taylor's, from the smallest term up
    for (int n = 22; n >= 2; n -= 2)
        series = 1 - series * radians * radians / (n * (n + 1));
    return radians * series;
}

double cos_degrees(double degrees) {
    return sin_degrees(degrees + 90);
}

Vec3 heading_vector(double degrees) {
    return (Vec3){cos_degrees(degrees), 0, sin_degrees(degrees)};
}

VecXZ heading_xz(double degrees) {
    // Most headings are along the course, and need not wait for floor().
    const double quarters = fabs(degrees) < 44 ? 0 : floor(degrees * (1.0 / 90) + 0.5);
    const double r = (degrees - 90 * quarters) * (PI / 180), s = r * r;
    const double sine =
        r * (1 - s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040 -
                                                      s * (1.0 / 362880 - s * (1.0 / 39916800))))));
    const double cosine =
        1 - s * (0.5 - s * (1.0 / 24 - s * (1.0 / 720 - s * (1.0 / 40320 - s * (1.0 / 3628800)))));
    switch ((int64_t)quarters & 3) {
    case 0:
        return (VecXZ){cosine, sine};
    case 1:
        return (VecXZ){0 - sine, cosine};
    case 2:
        return (VecXZ){-cosine, 0 - sine};
    default:
        return (VecXZ){sine, -cosine};
    }
}

// For a rise of 0 to 1 times the run. Measuring the steeper half from 45 degrees keeps the series
// short.
static double slope_degrees(double rise, double run) {
    const bool steep = rise > 0.4142 * run;
    const double t = steep ? (rise - run) / (rise + run) : rise / run, s = t * t;
    return (steep ? 45 : 0) +
           (180 / PI) * t * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * (1.0 / 9)))));
}

double degrees_between(VecXZ from, VecXZ to) {
    const double ahead = xz_dot(from, to), right = xz_dot(xz_right(from), to);
    if (right == 0)
        return ahead < 0 ? 180 : 0;
    const double acute = fabs(right) <= fabs(ahead) ? slope_degrees(fabs(right), fabs(ahead))
                                                    : 90 - slope_degrees(fabs(ahead), fabs(right));
    return copysign(ahead < 0 ? 180 - acute : acute, right);
}
