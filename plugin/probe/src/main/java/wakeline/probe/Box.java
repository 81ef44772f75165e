package wakeline.probe;

/** Corners are x, y, z. */
final class Box {

    static final int X = 0;
    static final int Y = 1;
    static final int Z = 2;

    final double[] min;
    final double[] max;

    Box(double[] min, double[] max) {
        this.min = min.clone();
        this.max = max.clone();
    }

    /** Negative where the two overlap on this axis. */
    double gapTo(Box other, int axis) {
        return Math.max(other.min[axis] - max[axis], min[axis] - other.max[axis]);
    }

    double middle(int axis) {
        return (min[axis] + max[axis]) / 2;
    }
}
