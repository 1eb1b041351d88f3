<?php
/**
 * The files that the plugin carries.
 *
 * @package Boardlets
 */

namespace Boardlets;

defined( 'ABSPATH' ) || exit;

/**
 * The address of one of the widgets' files.
 *
 * @param string $file Its name.
 */
function asset_url( string $file ): string {
	return plugins_url( 'assets/' . $file, PLUGIN_FILE );
}

/**
 * What the build wrote about the widgets: `version`, in `elements` each tag's role and attributes, and `messages`.
 */
function manifest(): array {
	static $manifest   = null;
	return $manifest ??= wp_json_file_decode(
		plugin_dir_path( PLUGIN_FILE ) . 'manifest.json',
		array( 'associative' => true )
	);
}

/**
 * A tag's role: `set`, `puzzle`, `board`, `figure`, or `prose` for what stands within those. Blank if it is not ours.
 *
 * @param mixed $tag The tag's name.
 */
function role_of( $tag ): string {
	return is_string( $tag ) ? ( manifest()['elements'][ $tag ]['role'] ?? '' ) : '';
}

/**
 * One of the sentences that readers see, in the site's language or else in English.
 *
 * @param string $key The message's key.
 */
function say( string $key ): string {
	$messages = manifest()['messages'];
	$tag      = strtolower( str_replace( '_', '-', get_locale() ) );
	return $messages[ $tag ][ $key ] ?? $messages[ explode( '-', $tag )[0] ][ $key ] ?? $messages['en'][ $key ];
}

/**
 * Registers the scripts and the translations. Nothing is loaded until a page needs it.
 */
function register_assets(): void {
	$version   = manifest()['version'];
	$languages = plugin_dir_path( PLUGIN_FILE ) . 'languages';
	load_plugin_textdomain( 'boardlets', false, dirname( plugin_basename( PLUGIN_FILE ) ) . '/languages' );

	wp_register_script( 'boardlets', asset_url( 'loader.min.js' ), array(), $version, true );
	wp_register_script( 'boardlets-widgets', asset_url( 'boardlets.min.js' ), array(), $version, true );
	wp_register_script( 'boardlets-articles', asset_url( 'articles.min.js' ), array( 'boardlets-widgets' ), $version, true );
	wp_register_script( 'boardlets-languages', asset_url( 'languages.min.js' ), array(), $version, true );

	$editors = array(
		'classic' => array( 'jquery' ),
		'block'   => array( 'jquery', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-hooks', 'wp-notices' ),
	);
	foreach ( $editors as $name => $needs ) {
		$needs = array_merge( $needs, array( 'boardlets-articles', 'boardlets-languages', 'wp-i18n' ) );
		wp_register_script( "boardlets-$name", asset_url( "$name.min.js" ), $needs, $version, true );
		wp_set_script_translations( "boardlets-$name", 'boardlets', $languages );
	}
	wp_add_inline_script( 'boardlets-block', 'var boardletsAssets = ' . wp_json_encode( asset_url( '' ) ) . ';', 'before' );
}
