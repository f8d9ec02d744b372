/** Makes small changes to a source, such as people make by mistake. */
package gavel.language.mutation;
