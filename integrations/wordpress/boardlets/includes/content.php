<?php
/**
 * The three ways into a post: the block, the shortcode, and a link alone on a line.
 *
 * @package Boardlets
 */

namespace Boardlets;

defined( 'ABSPATH' ) || exit;

const BLOCK     = 'boardlets/widget';
const SHORTCODE = 'boardlets';

/**
 * Registers all three.
 */
function register_content(): void {
	register_block_type( dirname( PLUGIN_FILE ), array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	add_shortcode( SHORTCODE, __NAMESPACE__ . '\render_shortcode' );
	wp_embed_register_handler( SHORTCODE, '~^https?://\S+/embed(?:\.html)?(?:\?[^\s#]*)?#v\d+\.\S+$~', __NAMESPACE__ . '\embed_link' );
}

/**
 * The widget, or in a feed or an excerpt its question and a link.
 *
 * @param string $link  The builder's link. It is never fetched, since it holds the whole widget.
 * @param string $words The question, as it was saved beside the link. It may be blank.
 * @param mixed  $room  The heights that hold its place.
 */
function render( string $link, string $words, $room = null ): string {
	$fragment    = fragment_in( $link );
	$description = description_in( $fragment );
	$words       = trim( wp_kses_post( $words ) );
	if ( ! $description ) {
		$cause = say( 'b-post-damaged' );
		return $words . '<p>' . esc_html( $cause ) . '</p>';
	}
	$onward = '<a href="' . esc_url( asset_url( 'embed.html' ) . "#$fragment" ) . '">' . esc_html( say( 'b-post-open' ) ) . '</a>';
	$own    = title_of( $description ) ?: escape( plain_text( $description['prompt'] ?? '' ) );
	$usual  = $own ?: esc_html( what_it_is( $description ) );
	$whole  = false === strpos( $words, '</a>' ) ? '<p>' . ( $words ?: $usual ) . " $onward</p>" : $words;
	if ( wants_summary() ) {
		return summarized( $whole );
	}
	wp_enqueue_script( 'boardlets' );
	// A question or a lesson shows its own words until the script runs, and must not say them twice.
	return widget_markup( $description, $own || 'puzzle-set' === $description['tag'] ? $onward : $whole, $room );
}

/**
 * Renders the block.
 *
 * @param array  $attributes Its link and its room.
 * @param string $content    What the post shows when the plugin is off.
 */
function render_block( array $attributes, string $content ): string {
	$link = $attributes['link'] ?? '';
	if ( ! is_string( $link ) || '' === $link ) {
		return '';
	}
	$words = preg_replace( '~^\s*<div[^>]*>|</div>\s*$~', '', $content );
	return '<div ' . get_block_wrapper_attributes() . '>' . render( $link, $words, $attributes['room'] ?? null ) . '</div>';
}

/**
 * Renders `[boardlets link="…"]`, which may enclose the words for a feed, or `[boardlets]` around a link.
 *
 * @param mixed $attributes Its attributes, or a blank string.
 * @param mixed $content    What it encloses.
 */
function render_shortcode( $attributes, $content = '' ): string {
	$link = shortcode_atts( array( 'link' => '' ), $attributes, SHORTCODE )['link'];
	$html = $link ? render( $link, (string) $content ) : render( wp_strip_all_tags( (string) $content ), '' );
	return '<div class="wp-block-boardlets-widget">' . $html . '</div>';
}

/**
 * Keeps the typographer out of the shortcode, where it would turn `9x6` in a link into `9×6`.
 *
 * @param array $tags The shortcodes whose content is left alone.
 */
function keep_from_typographer( $tags ) {
	return array_merge( (array) $tags, array( SHORTCODE ) );
}

/**
 * Turns a link into the shortcode, which WordPress runs only after it has added its paragraphs.
 *
 * @param array $found The link.
 */
function embed_link( array $found ): string {
	return sprintf( '[%1$s link="%2$s"][/%1$s]', SHORTCODE, fragment_in( $found[0] ) );
}
