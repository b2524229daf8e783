labels-word = palabra, palabras, término, términos, vocabulario, expresión
labels-meaning = definición, definiciones, significado, traducción
labels-picture = imagen, imágenes, foto, archivo
labels-side = anverso, pregunta, preguntas, respuesta, respuestas, tarjeta, texto, nombre
labels-other = frente, reverso, dorso, lado, columna, idioma, país, capital, fecha, solución, descripción, sinónimo, antónimo
labels-aside = n.º, nº, núm, número, unidad, lección, capítulo, semana, nivel, tema, categoría, tipo, etiqueta, nota, notas, comentario, ejemplo, género, plural, pronunciación, audio, sonido
labels-languages = castellano=es, mandarín=zh
