<?php
/**
 * Feeds and excerpts, which run no script and would show any hidden text.
 *
 * @package Boardlets
 */

namespace Boardlets;

defined( 'ABSPATH' ) || exit;

/**
 * True while WordPress is making a feed or an excerpt.
 */
function wants_summary(): bool {
	return doing_filter( 'get_the_excerpt' ) || ( did_action( 'wp' ) && is_feed() );
}

/**
 * What is known of the excerpt that is being made.
 */
final class Excerpt {
	/**
	 * True once a widget in it has given way to its question.
	 *
	 * @var bool
	 */
	public static $has_widget = false;
}

/**
 * Gives the words that stand in for a widget, and notes that the excerpt in hand has one.
 *
 * @param string $words Its question and its link.
 */
function summarized( string $words ): string {
	Excerpt::$has_widget = doing_filter( 'get_the_excerpt' );
	return $words;
}

/**
 * A sentence for a widget that has no words of its own.
 *
 * @param array $description The widget.
 */
function what_it_is( array $description ): string {
	$sentences = array(
		'set'    => say( 'b-post-lesson' ),
		'puzzle' => say( 'b-post-puzzle' ),
	);
	return $sentences[ role_of( $description['tag'] ) ] ?? say( 'b-post-board' );
}

/**
 * A link to the post, where the widget works.
 *
 * @param \WP_Post|null $post The post.
 */
function link_to_post( $post ): string {
	return '<a href="' . esc_url( (string) get_permalink( $post ) ) . '">' . esc_html( say( 'b-post-go' ) ) . '</a>';
}

/**
 * Keeps the block's question in an excerpt.
 *
 * @param array $blocks The blocks that an excerpt is made from.
 */
function allow_in_excerpts( $blocks ) {
	return array_merge( (array) $blocks, array( BLOCK ) );
}

/**
 * Keeps the shortcode's question in an excerpt. Other callers do not run it, and would show its link as text.
 *
 * @param array $tags The shortcodes that are being stripped.
 */
function keep_in_excerpts( $tags ) {
	return doing_filter( 'get_the_excerpt' ) ? array_diff( (array) $tags, array( SHORTCODE ) ) : $tags;
}

/**
 * An excerpt loses all its links, so one that has a widget gets a link at its end.
 *
 * @param mixed         $excerpt The excerpt.
 * @param \WP_Post|null $post    Its post.
 */
function link_from_excerpt( $excerpt, $post = null ) {
	if ( ! Excerpt::$has_widget ) {
		return $excerpt;
	}
	Excerpt::$has_widget = false;

	$dead_links = array( esc_html( say( 'b-post-open' ) ), esc_html( say( 'b-post-go' ) ) );
	return trim( str_replace( $dead_links, '', (string) $excerpt ) ) . ' ' . link_to_post( $post );
}
