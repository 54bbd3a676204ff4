#include "base/trig.h"

double sin_degrees(double degrees) {
    double angle = degrees - 360 * floor((degrees + 90) / 360); // -90 to 270
    if (angle > 90)
        angle = 180 - angle;
    if (fabs(angle) == 90)
        return angle / 90;
    const double radians = angle * (3.14159265358979323846 / 180);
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
