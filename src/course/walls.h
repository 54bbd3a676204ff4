// The first-person course: ruins over a chasm. Each piece is a crossing and the terrace after it.
#pragma once

#include "course/proposal.h"

Frontier walls_propose(const Brief *brief, Proposal *proposal);
