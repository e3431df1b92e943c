#version 330
uniform int n;
uniform float data[8];
out float sum;

void main() {
    sum = 0.0;
    for (int i = 0, j = n; i < j; i++, j--) {
        if (data[i] < 0.0) continue;
        sum += data[j];
    }
    while (sum > 10.0) sum *= 0.5;
    do {
        float half_sum = sum / 2.0;
        sum += half_sum;
    } while (sum < 4.0);
    if (n == 0) sum = 1.0;
    else if (n == 1) sum = 2.0;
    else discard;
    switch (n) {
    case 0:
    case 1:
        float twice = sum * 2.0;
        sum += twice * twice;
    case 2:
        sum -= 1.0;
        break;
    default:
        sum = 0.0;
    }
}
// ----
#version 330

uniform int n;
uniform float data[8];
out float sum;

void main() {
    sum = 0.0;
    int i = 0;
    for (int j = n; i < j; j--) {
        if (data[i] < 0.0) {
            i++;
            continue;
        }
        sum += data[j];
        i++;
    }
    while (sum > 10.0) {
        sum *= 0.5;
    }
    do {
        float half_sum = sum / 2.0;
        sum += half_sum;
    } while (sum < 4.0);
    if (n == 0) {
        sum = 1.0;
    } else if (n == 1) {
        sum = 2.0;
    } else {
        discard;
    }
    switch (n) {
    case 0:
    case 1: {
        float twice = sum * 2.0;
        sum += twice * twice;
    }
    case 2:
        sum -= 1.0;
        break;
    default:
        sum = 0.0;
    }
}
