// Finding the ground under a point, for cameras, shadows and things that stand.
#pragma once

#include "core/collision/queries.h"

// The height of the first solid within `depth` metres under `from`, or `otherwise`.
double ground_below(const CollisionQueries *geometry, Vec3 from, double depth, double otherwise);
