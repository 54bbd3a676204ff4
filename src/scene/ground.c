#include "scene/ground.h"

double ground_below(const CollisionQueries *geometry, Vec3 from, double depth, double otherwise) {
    const Vec3 down = {0, -depth, 0};
    Hit hit;
    return geometry->ray(geometry, &from, &down, &hit) ? from.y - depth * hit.fraction : otherwise;
}
