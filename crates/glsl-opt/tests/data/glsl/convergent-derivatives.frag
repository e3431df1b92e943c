#version 450
// No derivative is copied in front of a `continue`, moved past a loop's test, or moved out of the loop.
in float x;
out float sum;
void main() {
    float slope = x;
    for (int i = 0; i < 4; slope = dFdx(slope * x), i++) {
        if (x < 0.5) continue;
        sum += slope;
    }
    while (true) {
        float width = fwidth(sum);
        if (sum > 9.0) break;
        sum += width;
    }
    while (true) {
        if (sum > 20.0) { slope = dFdy(sum); break; }
        sum += x;
    }
    sum += slope;
}
// ----
#version 450

in float x;
out float sum;

void main() {
    float slope = x;
    int i = 0;
    bool started = false;
    while (true) {
        if (started) {
            slope = dFdx(slope * x);
            i++;
        }
        started = true;
        if (!(i < 4)) {
            break;
        }
        if (x < 0.5) {
            continue;
        }
        sum += slope;
    }
    while (true) {
        float width = fwidth(sum);
        if (sum > 9.0) {
            break;
        }
        sum += width;
    }
    while (true) {
        if (sum > 20.0) {
            slope = dFdy(sum);
            break;
        }
        sum += x;
    }
    sum += slope;
}
