package dev.flashgate.page;

/** An sRGB colour, and the colours that keep text readable with it, by WCAG's measure of contrast. */
record Colour(int red, int green, int blue) {
    /** The background in sale.css. */
    static final Colour PAGE = parse("#faf9f7");

    private static final Colour WHITE = parse("#ffffff");
    private static final Colour BLACK = parse("#000000");
    private static final double READABLE_CONTRAST = 4.5;

    static Colour parse(String hex) {
        int rgb = Integer.parseInt(hex.substring(1), 16);
        return new Colour(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
    }

    /** For text on this colour. Where white is too faint, black never is. */
    Colour label() {
        return contrast(WHITE) >= READABLE_CONTRAST ? WHITE : BLACK;
    }

    /** This colour, darkened until it can be read as text on the page. */
    Colour asText() {
        Colour text = this;
        while (text.contrast(PAGE) < READABLE_CONTRAST) {
            text = new Colour(text.red * 19 / 20, text.green * 19 / 20, text.blue * 19 / 20);
        }
        return text;
    }

    double contrast(Colour other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    String hex() {
        return "#%02x%02x%02x".formatted(red, green, blue);
    }

    private double luminance() {
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
